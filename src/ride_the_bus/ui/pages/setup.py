"""The players, and what they are about to play, before a one-phone game is dealt."""

from dataclasses import replace
from typing import NamedTuple

from ...engine.errors import RideTheBusError
from ...rooms.model import Person
from ..links import shared_mix
from ..request import Accepted, Page
from ..viewer import Frame, Viewer
from ..words.default_names import as_typed
from ..words.language import _
from .people import absent_from
from .rules.forecast import forecast, refusal, warnings
from .rules.page import heading


class NameRow(NamedTuple):
    person: Person
    typed: str


def show(viewer: Viewer) -> Page | Accepted:
    """The set-up page. A shared link with rules in it is redirected to the rules page."""
    try:
        if not viewer.alert and shared_mix(viewer.fields):
            return with_shared_rules(viewer).accepted("/rules")
    except RideTheBusError as error:
        viewer = viewer.with_error(error)
    table = viewer.table_to_deal()
    mix, typed_names = table.settings.mix, viewer.fields if viewer.alert else {}
    return viewer.page(
        "pages/setup.html",
        Frame(_("Names & house rules"), mix.rules, moment="setup"),
        table=table,
        rows=[
            # A name that was refused stays in its field, so that it can be shortened.
            NameRow(each, typed_names.get(f"name{each.id}", as_typed(each.player)))
            for each in table.line_up
        ],
        absent=absent_from(table, viewer.device),
        heading=heading(mix, viewer.memory.usual_rules(mix)),
        forecast=forecast(table),
        warnings=warnings(table),
        can_deal=refusal(table) is None,
    )


def with_shared_rules(viewer: Viewer) -> Viewer:
    """Set up any rules in the link for the next deal, without replacing the browser's own."""
    mix = None if viewer.alert else shared_mix(viewer.fields)
    return viewer.remembering(replace(viewer.memory, linked_mix=mix)) if mix else viewer
