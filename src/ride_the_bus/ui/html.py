"""The template engine, and what every template can call."""

from collections.abc import Callable, Iterable, MutableMapping
from functools import cache, lru_cache
from typing import Any, TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..engine.cards import SUITS
from ..engine.players import LEVELS
from . import language
from .words import cards, numbers, rules

Result = TypeVar("Result")


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict. Jinja's ChainMap is walked at every import, which doubles a render."""
        return {**self.globals, **(d or {})}


def macro(template: str, name: str) -> Callable[..., Markup]:
    """A template's macro as a function. The template is compiled when it is first needed."""

    @cache
    def find() -> Callable[..., Markup]:
        found: Callable[..., Markup] = getattr(environment().get_template(template).module, name)
        return found

    return lambda *arguments: find()(*arguments)


def kept(draw: Callable[..., Result], most: int = 4096) -> Callable[..., Result]:
    """Remember what was drawn in each language. Most parts of a screen have been seen before."""
    remembered = lru_cache(most)(lambda _language, *arguments: draw(*arguments))
    return lambda *arguments: remembered(language.spoken(), *arguments)


def joined(parts: Iterable[Markup]) -> Markup:
    return Markup("".join(parts))


def render(template: str, /, **values: object) -> Markup:
    return Markup(environment().get_template(template).render(values))


@cache
def environment() -> Environment:
    templates = _Environment(
        loader=PackageLoader("ride_the_bus.ui"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals = {
        "_": language._,
        "ngettext": language.ngettext,
        "pgettext": language.pgettext,
        "range": range,
        "LEVELS": LEVELS,
        "SUITS": SUITS,
        "card_name": cards.card_name,
        "rank_letter": cards.rank_letter,
        "amount": numbers.amount,
        "percent": numbers.percent,
        "decimal": numbers.decimal,
        "game_title": rules.game_title,
        "game_tagline": rules.game_tagline,
        "level_name": rules.level_name,
    }
    return templates
