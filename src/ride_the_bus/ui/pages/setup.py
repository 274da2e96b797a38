"""The players, and what they are about to play, before a one-phone game is dealt."""

from dataclasses import replace
from typing import NamedTuple

from ...engine.errors import RideTheBusError
from ...rooms.model import Person
from ..links import shared_variant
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
        if not viewer.alert and shared_variant(viewer.fields):
            return with_shared_rules(viewer).accepted("/rules")
    except RideTheBusError as error:
        viewer = viewer.with_error(error)
    room = viewer.room_to_deal()
    variant, typed_names = room.settings.variant, viewer.fields if viewer.alert else {}
    return viewer.page(
        "pages/setup.html",
        Frame(_("Names & house rules"), variant.rules, moment="setup"),
        room=room,
        rows=[
            # A name that was refused stays in its field, so that it can be shortened.
            NameRow(each, typed_names.get(f"name{each.id}", as_typed(each.player)))
            for each in room.line_up
        ],
        absent=absent_from(room, viewer.device),
        heading=heading(variant, viewer.memory.usual_rules(variant)),
        forecast=forecast(room),
        warnings=warnings(room),
        can_deal=refusal(room) is None,
    )


def with_shared_rules(viewer: Viewer) -> Viewer:
    """Set up any rules in the link for the next deal, without replacing the browser's own."""
    variant = None if viewer.alert else shared_variant(viewer.fields)
    return viewer.remembering(replace(viewer.memory, linked_variant=variant)) if variant else viewer
