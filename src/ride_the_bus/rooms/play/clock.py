"""One slow player never holds the table: a nudge, the host's word, or the room's clock."""

from dataclasses import replace
from functools import partial
from math import ceil
from random import Random

from ...analysis.computers import best_move
from ...engine.choice import Choice
from ...engine.errors import BadInput, translatable
from ...engine.moves import BELIEVE, KEEP, Move
from ...engine.view import View
from ..errors import Stale
from ..model import Moment, Room
from . import seals, turns
from .moves import current_game

CLOCKS = (0, 10, 20, 30)


def nudge(room: Room, device: str, moment: Moment) -> Room:
    room.require_inside(device)
    room.require_moment(moment)
    slow = turns.awaited(room)
    return room if set(slow) <= set(room.nudged) else replace(room, nudged=slow)


def set_clock(room: Room, device: str, seconds: int) -> Room:
    room.require_host(device)
    if seconds not in CLOCKS:
        raise BadInput(
            translatable("The clock cannot be set to {seconds} seconds."), seconds=seconds
        )
    return replace(room, clock=seconds)


def wound(before: Room, after: Room, now: float) -> Room:
    """The clock starts again with every new question. It is stored, so a restart keeps it."""
    is_same = (before.moment, before.seen, before.clock) == (after.moment, after.seen, after.clock)
    return after if is_same or not after.clock else replace(after, deadline=now + after.clock)


def seconds_left(room: Room, now: float) -> int | None:
    """None while no clock is running."""
    if not (room.clock and room.in_play) or turns.needs_nobody(room):
        return None
    return min(room.clock, max(0, ceil(room.deadline - now)))


def time_up(room: Room, device: str, moment: Moment, now: float, rng: Random) -> Room:
    """Any phone may say so, as the server keeps no timers. Only its own clock counts."""
    room.require_inside(device)
    room.require_moment(moment)
    if seconds_left(room, now) != 0:
        raise Stale("The clock has not run out.")
    return _choose_for_the_slow(room, rng)


def choose_for_them(room: Room, device: str, moment: Moment, rng: Random) -> Room:
    room.require_host(device)
    room.require_moment(moment)
    return _choose_for_the_slow(room, rng)


def _choose_for_the_slow(room: Room, rng: Random) -> Room:
    game = current_game(room)
    if game.choosers:
        for seat in seals.unsealed(room):
            room = seals.completed(room, seat, partial(_move_for_them, rng=rng))
        return seals.play_if_all_in(room, rng)
    seen = room.view(game.turn)
    assert seen is not None
    assert seen.choice is not None
    return turns.play_entry(room, _move_for_them(seen, seen.choice, rng), rng)


def _move_for_them(view: View, choice: Choice, rng: Random) -> Move:
    """Nobody lies or doubts in another's name. A pass whatever the hand also gives nothing away."""
    meek = (move for move in choice.moves if move in (KEEP, BELIEVE) and view.seen is not None)
    return next(meek, None) or best_move(view, choice, rng)
