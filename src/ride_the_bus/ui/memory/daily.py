"""A browser's daily rides: which day it is there, which ride counts, and where each is kept."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from ...rooms.model import Room
from . import streaks
from .bests import ride_id
from .cookie import DailyRide, Memory

DAYS_KEPT = 28
# A flight west can bring back yesterday, and tomorrow's ticket has to outlast that ride.
_TICKETS_KEPT = 2
_MINUTE, _DAY = 60, 86_400


def with_daily(memory: Memory, **changes: Any) -> Memory:
    return replace(memory, daily=replace(memory.daily, **changes))


def today(memory: Memory, now: float) -> date:
    """The date in the browser's time zone. `now` comes from the server, if there is one."""
    return date(1970, 1, 1) + timedelta(days=(now + _MINUTE * memory.daily.utc_offset) // _DAY)


def next_midnight(memory: Memory, now: float) -> int:
    """When the browser's day ends, in seconds since 1970."""
    return int(now) + _DAY - (int(now) + _MINUTE * memory.daily.utc_offset) % _DAY


def todays_ride(memory: Memory, now: float) -> DailyRide | None:
    return memory.daily.rides.get(str(today(memory, now)))


def is_done_today(memory: Memory, now: float) -> bool:
    ride = todays_ride(memory, now)
    return ride is not None and ride.score is not None


def days_in_a_row(memory: Memory, now: float) -> int:
    """The length of the streak, or 0 if it has been broken."""
    streak, offset = memory.daily.streak, memory.daily.utc_offset
    return streak.days if streaks.is_alive(streak, today(memory, now), offset) else 0


def unfinished_day(memory: Memory) -> str | None:
    """The day of a ride that counts and was left half done. It comes before any other ride."""
    rides = memory.daily.rides
    started = (day for day in memory.daily.rooms if day in rides)
    return next((day for day in started if rides[day].score is None), None)


def counts(memory: Memory, room: Room) -> bool:
    """Whether the room's game is the daily ride that counts, and not practice."""
    ride = memory.daily.rides.get(room.game.day) if room.game else None
    return ride is not None and ride.ride == ride_id(room)


def is_under_way(memory: Memory, room: Room | None) -> bool:
    return room is not None and room.in_play and counts(memory, room)


def with_start(memory: Memory, room: Room, day: str) -> Memory:
    """Note the day's ride as started. It counts from now, so leaving it gives no second try."""
    rides = [*memory.daily.rides.items(), (day, DailyRide(ride_id(room)))]
    rooms = [*memory.daily.rooms.items(), (day, room.id)]
    return with_daily(memory, rides=dict(rides[-DAYS_KEPT:]), rooms=dict(rooms[-_TICKETS_KEPT:]))


def with_finish(memory: Memory, room: Room) -> Memory:
    """The memory with this room's ride noted as finished, if it is a daily ride that has ended."""
    daily = memory.daily
    view = room.view() if room.game and room.game.day else None
    if not view or not view.outcome or not view.outcome.winners:
        return memory
    if not counts(memory, room):
        return with_daily(memory, practice_day="") if room.id == daily.practice_room else memory
    if daily.rides[view.day].score is not None:
        return memory
    rides = {**daily.rides, view.day: DailyRide(ride_id(room), view.players[0].score)}
    streak = streaks.extended(daily.streak, date.fromisoformat(view.day), daily.utc_offset)
    longest = max(daily.longest_streak, streak.days)
    return with_daily(memory, rides=rides, streak=streak, longest_streak=longest)
