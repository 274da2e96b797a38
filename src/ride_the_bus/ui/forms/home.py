"""The first screen's form: a game, a number of players, and where to play."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...rooms.model import Room
from ...rooms.people import line_up, roster
from ..memory.phone_room import new_player
from ..pages.rules.forecast import refusal
from ..request import Accepted
from ..viewer import Viewer
from . import starting
from .choosing import chosen_variant
from .fields import action, number, unreadable


def submit_home(viewer: Viewer, rng: Random) -> Accepted:
    """Handle the first screen's form. A field that is missing keeps its last value."""
    fields, memory = viewer.fields, viewer.memory
    count = number(fields, "count") if "count" in fields else memory.count
    if count < 1:
        raise unreadable("count", fields["count"])
    roster.require_place_on_phone(count)
    is_against = fields["family"] == "computer" if "family" in fields else memory.against_computer
    memory = memory.choosing(chosen_variant(fields, memory.own_variant, memory))
    viewer = viewer.remembering(replace(memory, count=count, against_computer=is_against))
    return action(fields, _ACTIONS)(viewer, viewer.room_to_set_up(), rng)


def _deal(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    """Deal to the line-up, or against the computer if the game cannot be dealt to them."""
    room = _with_a_human(room)
    deal = starting.deal_against_computer if refusal(room) else starting.deal
    return deal(viewer, room, rng)


def _with_a_human(room: Room) -> Room:
    """Put a human in a line-up of only computers, as the first screen cannot change that."""
    if all(person.is_computer for person in room.line_up):
        return line_up.for_count(room, len(room.line_up), new_player)
    return room


_ACTIONS: dict[str, Callable[[Viewer, Room, Random], Accepted]] = {
    "deal": _deal,
    "tour": lambda viewer, room, rng: starting.start_tour(viewer, _with_a_human(room), rng),
    "room": starting.open_room,
    "television": starting.host_on_television,
    "update": lambda viewer, _room, _rng: viewer.accepted("/"),
}
