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
    """What the form leaves out stays as it was last chosen."""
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
    """Where a game cannot be dealt to a count of people, the screen offers the computer instead."""
    table = _with_a_human(table)
    deal = starting.deal_against_computer if refusal(table) else starting.deal
    return deal(viewer, table, rng)


def _with_a_human(table: Room) -> Room:
    """The first screen cannot change who is a computer, so whatever it deals makes sure of one."""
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
