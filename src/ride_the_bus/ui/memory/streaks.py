"""Counting the days in a row on which the daily ride was finished."""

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


def _days_since(streak: Streak, day: date) -> int:
    return (day - date.fromisoformat(streak.last_day or str(date.min))).days
