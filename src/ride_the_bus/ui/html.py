"""The template engine, and what every template can call."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..engine.cards import SUITS
from ..engine.players import LEVELS
from . import language
from .words import cards, numbers, rules


def render(template: str, /, **values: object) -> Markup:
    return Markup(environment().get_template(template).render(values))


@cache
def environment() -> Environment:
    templates = Environment(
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
