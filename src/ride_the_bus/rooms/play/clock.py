"""Keeps one slow player from holding up the game.

Anyone can nudge them, the host can then choose for them, and an optional clock chooses for them
when it runs out.
"""

from collections.abc import Iterable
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
from ..model import Moment, Proxy, Room
from . import seals, turns
from .moves import current_game

CLOCKS = (10, 20, 30)


def nudge(room: Room, device: str, moment: Moment) -> Room:
    room.require_inside(device)
    room.require_moment(moment)
    slow = turns.awaited(room)
    if set(slow) <= set(room.step.nudged):
        return room
    return room.with_step(replace(room.step, nudged=slow))


def overdue(room: Room) -> tuple[int, ...]:
    """The seats that the host may choose for: those that are offline, or have had a nudge."""
    return tuple(
        seat
        for seat in turns.awaited(room)
        if seat in room.step.nudged or room.person_at(seat).device in room.away
    )


def choose_for_them(room: Room, device: str, moment: Moment, rng: Random) -> Room:
    room.require_host(device)
    room.require_moment(moment)
    if not (seats := overdue(room)):
        raise Stale("Nobody is offline or has had a nudge.")
    return _choose_for(room, seats, "host", rng)


def set_clock(room: Room, device: str, seconds: int | None) -> Room:
    room.require_host(device)
    if seconds not in (None, *CLOCKS):
        raise BadInput(
            translatable("The clock cannot be set to {seconds} seconds."), seconds=seconds
        )
    return replace(room, settings=replace(room.settings, clock=seconds))


def set_paused(room: Room, device: str, is_paused: bool) -> Room:
    room.require_host(device)
    return replace(room, phase=replace(room.require_playing(), is_clock_paused=is_paused))


def seconds_left(room: Room, now: float) -> int | None:
    """None while no clock is running."""
    seconds, deadline = room.settings.clock, room.step.deadline
    if seconds is None or deadline is None:
        return None
    return min(seconds, max(0, ceil(deadline - now)))


def time_up(room: Room, device: str, moment: Moment, now: float, rng: Random) -> Room:
    """Choose for everyone who is late, because a phone says that the clock has run out.

    The server keeps no timers, so any phone may say so, but the deadline is checked against `now`.
    """
    room.require_inside(device)
    room.require_moment(moment)
    if seconds_left(room, now) != 0:
        raise Stale("The clock has not run out.")
    waiting = _waiting_for_their_phone(room)
    return _choose_for(room, (s for s in turns.awaited(room) if s not in waiting), "clock", rng)


def restart(room: Room) -> Room:
    """Clear the deadline, so that `carry_out` gives the full time again, as after an outage."""
    return room if room.step.deadline is None else room.with_step(replace(room.step, deadline=None))


def started_or_stopped(before: Room, after: Room, now: float) -> Room:
    """Start the clock afresh for every new question, and stop it while it should not run."""
    seconds = after.settings.clock
    if seconds is None or not _should_run(after):
        return restart(after)
    if after.step.deadline is not None and _question(before) == _question(after):
        return after
    return after.with_step(replace(after.step, deadline=now + seconds))


def _should_run(room: Room) -> bool:
    is_anyone_there = any(phone not in room.away for phone in room.phones)
    is_paused = room.playing is not None and room.playing.is_clock_paused
    return room.in_play and is_anyone_there and not is_paused and not turns.needs_nobody(room)


def _question(room: Room) -> tuple[object, ...]:
    """A value that stays the same as long as the same people are being asked the same thing."""
    return room.moment, room.seen, room.settings.clock, _waiting_for_their_phone(room)


def _waiting_for_their_phone(room: Room) -> list[int]:
    """Seats that cannot choose yet, because someone else on the same phone is choosing."""
    seats = turns.awaited(room)
    phones = [room.person_at(seat).device for seat in seats]
    return [seat for at, seat in enumerate(seats) if phones[at] in phones[:at]]


def _choose_for(room: Room, seats: Iterable[int], proxy: Proxy, rng: Random) -> Room:
    game = current_game(room)
    if seals.are_collected(room):
        for seat in list(seats):
            room = seals.completed(room, seat, partial(_move_for_them, rng=rng), proxy)
        return seals.play_if_all_in(room, rng)
    seen = room.view(game.turn)
    assert seen is not None
    assert seen.choice is not None
    return turns.play_entry(room, _move_for_them(seen, seen.choice, rng), proxy, rng)


def _move_for_them(view: View, choice: Choice, rng: Random) -> Move:
    """The move to make for a late player, which is the best one unless hands are hidden.

    With hidden hands it is always to pass or to believe. That neither lies nor accuses in the
    player's name, and it says nothing about their cards.
    """
    cautious = (move for move in choice.moves if move in (KEEP, BELIEVE) and view.seen is not None)
    return next(cautious, None) or best_move(view, choice, rng)
