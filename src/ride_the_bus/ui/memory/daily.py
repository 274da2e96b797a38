"""A browser's daily rides: which day it is there, which ride counts, and the streak."""

from dataclasses import replace
from datetime import date, timedelta

from ...rooms.model import Room
from .bests import ride_id
from .cookie import DailyRide, Memory, Streak

_DAYS_KEPT = 28
_MINUTE, _DAY = 60, 86_400


def today(memory: Memory, now: float) -> date:
    """The clock of whoever hosts the game, in the browser's time zone."""
    return date(1970, 1, 1) + timedelta(days=(now + _MINUTE * memory.utc_offset) // _DAY)


def with_start(memory: Memory, room: Room, day: date, now: float) -> Memory:
    """A day's first ride counts from its deal, so that leaving it gives no second try."""
    memory = replace(memory, daily_room=room.id)
    if day != today(memory, now) or str(day) in memory.daily_rides:
        return memory
    rides = [*memory.daily_rides.items(), (str(day), DailyRide(ride_id(room)))]
    return replace(memory, daily_rides=dict(rides[-_DAYS_KEPT:]))


def counts(memory: Memory, room: Room) -> bool:
    """Whether the room's game is the daily ride that counts, and not practice."""
    ride = memory.daily_rides.get(room.game.day) if room.game else None
    return ride is not None and ride.ride == ride_id(room)


def is_under_way(memory: Memory, room: Room | None) -> bool:
    """A ride that counts has to be finished before any other begins."""
    return room is not None and room.in_play and counts(memory, room)


def with_finish(memory: Memory, room: Room) -> Memory:
    view = room.view() if counts(memory, room) else None
    if not view or not view.outcome or not view.outcome.winners:
        return memory
    if memory.daily_rides[view.day].score is not None:
        return memory
    rides = {**memory.daily_rides, view.day: DailyRide(ride_id(room), view.players[0].score)}
    return replace(memory, daily_rides=rides, streak=_extended(memory.streak, view.day))


def days_in_a_row(memory: Memory, now: float) -> int:
    """The streak, while today's ride can still extend it."""
    since = _days_since(memory.streak, today(memory, now))
    return memory.streak.days if abs(since) <= 1 else 0


def _extended(streak: Streak, day: str) -> Streak:
    """A flight west can bring yesterday back, which changes nothing. Any other gap starts anew."""
    since = _days_since(streak, date.fromisoformat(day))
    if since in (0, -1):
        return streak
    return Streak(day, streak.days + 1 if since == 1 else 1)


def _days_since(streak: Streak, day: date) -> int:
    return (day - date.fromisoformat(streak.last_day or str(date.min))).days
