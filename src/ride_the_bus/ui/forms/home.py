"""The first screen's form: a game, a number of players, and where to play."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...rooms.model import Room
from ...rooms.people import line_up, roster
from ..memory.table import new_player
from ..pages.rules.forecast import refusal
from ..request import Accepted
from ..viewer import Viewer
from . import starting
from .choosing import chosen_mix
from .fields import action, number, unreadable


def submit_home(viewer: Viewer, rng: Random) -> Accepted:
    """Handle the first screen's form. A field that is missing keeps its last value."""
    fields, memory = viewer.fields, viewer.memory
    count = number(fields, "count") if "count" in fields else memory.count
    if count < 1:
        raise unreadable("count", fields["count"])
    roster.require_place_on_phone(count)
    is_against = fields["family"] == "computer" if "family" in fields else memory.against_computer
    memory = memory.choosing(chosen_mix(fields, memory.own_mix, memory))
    viewer = viewer.remembering(replace(memory, count=count, against_computer=is_against))
    return action(fields, _ACTIONS)(viewer, viewer.own_table(), rng)


def _deal(viewer: Viewer, table: Room, rng: Random) -> Accepted:
    """Deal to the line-up, or against the computer if the game cannot be dealt to them."""
    table = _with_a_human(table)
    deal = starting.deal_against_computer if refusal(table) else starting.deal
    return deal(viewer, table, rng)


def _with_a_human(table: Room) -> Room:
    """Put a human in a line-up of only computers, as the first screen cannot change that."""
    if all(person.is_computer for person in table.line_up):
        return line_up.for_count(table, len(table.line_up), new_player)
    return table


_ACTIONS: dict[str, Callable[[Viewer, Room, Random], Accepted]] = {
    "deal": _deal,
    "tour": lambda viewer, table, rng: starting.start_tour(viewer, _with_a_human(table), rng),
    "room": starting.open_room,
    "television": starting.host_on_television,
    "update": lambda viewer, _table, _rng: viewer.accepted("/"),
}
