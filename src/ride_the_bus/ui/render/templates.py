"""The template engine, and what every template can call."""

from collections.abc import Callable
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ...engine.cards import HIDDEN, SUITS, parse_card
from ...engine.players import LEVELS, MAX_SEATS
from ...rooms.people import sips
from ...rooms.people.faces import FACES
from ...rooms.play import clock, seals
from ..links import linked
from ..words import calls, cards, faces, isolates, labels, language, numbers, rules
from ..words.tour import title_in
from . import assets


@cache
def macro(template: str, name: str) -> Callable[..., Markup]:
    """A template's macro as a function. The template is compiled when it is first needed."""

    @cache
    def find() -> Callable[..., Markup]:
        found: Callable[..., Markup] = getattr(environment().get_template(template).module, name)
        return found

    return lambda *arguments: find()(*arguments)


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
    templates.globals |= {
        "_": language._,
        "ngettext": language.ngettext,
        "pgettext": language.pgettext,
        "script_modules": assets.modules,
        "LEVELS": LEVELS,
        "MAX_SEATS": MAX_SEATS,
        "HIDDEN": HIDDEN,
        "SUITS": SUITS,
        "labels": labels.labels,
        "isolated": isolates.isolated,
        "call_label": calls.call_label,
        "some_of": numbers.some_of,
        "person_labels": labels.person_labels,
        "seat_labels": labels.seat_labels,
        "picked": lambda things, places: [things[place] for place in places],
        "overdue": clock.overdue,
        "choosers": seals.choosers,
        "unsealed": seals.unsealed,
        "CLOCKS": clock.CLOCKS,
        "SIP_CAPS": sips.CAPS,
        "call_word": calls.call_word,
        "card_name": cards.card_name,
        "rank_letter": cards.rank_letter,
        "amount": numbers.amount,
        "percent": numbers.percent,
        "FACES": FACES,
        "face_name": faces.face_name,
        "game_title": rules.game_title,
        "variant_title": rules.variant_title,
        "title_in": title_in,
        "linked": linked,
        "parse_card": parse_card,
        "game_tagline": rules.game_tagline,
        "level_name": rules.level_name,
    }
    return templates
