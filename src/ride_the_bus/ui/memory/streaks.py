"""Counting the days in a row on which the daily ride was finished."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from .cookie import Streak

# Only a trip across the date line puts a clock forward by more than this many minutes.
_HALF_A_DAY = 12 * 60


def is_alive(streak: Streak, day: date, utc_offset: int) -> bool:
    """Whether a ride on that day, in that time zone, would keep the streak going.

    Crossing the date line westward skips a day, which is forgiven. A flight can also bring
    yesterday back.
    """
    has_crossed = utc_offset - streak.utc_offset > _HALF_A_DAY
    return -1 <= _days_since(streak, day) <= (2 if has_crossed else 1)


def extended(streak: Streak, day: date, utc_offset: int) -> Streak:
    """The streak once that day's ride is finished."""
    if not is_alive(streak, day, utc_offset):
        return Streak(str(day), 1, utc_offset)
    if _days_since(streak, day) <= 0:
        return streak
    return Streak(str(day), streak.days + 1, utc_offset)


def joined(known: Sequence[Streak], ridden: Iterable[str]) -> tuple[Streak, int]:
    """The latest streak and the length of the longest, from two phones' streaks and single days."""
    offsets = {streak.last_day: streak.utc_offset for streak in reversed(known)}
    runs = [streak for streak in known if streak.last_day and streak.days]
    runs += [Streak(day, 1, offsets.get(day, known[0].utc_offset)) for day in ridden]
    latest, longest = Streak(), 0
    for run in sorted(runs, key=lambda each: _last(each) - each.days):
        later = _last(run) - _last(latest)
        if later > run.days or not latest.days:
            latest = run
        elif later > 0:
            latest = replace(run, days=latest.days + later)
        longest = max(longest, latest.days)
    return latest, longest


def _last(streak: Streak) -> int:
    return date.fromisoformat(streak.last_day or str(date.min)).toordinal()


def _days_since(streak: Streak, day: date) -> int:
    return day.toordinal() - _last(streak)
