"""What other screens say about the daily ride."""

from datetime import date
from typing import NamedTuple

from ...rooms.model import Room
from ..memory import daily
from ..viewer import Viewer
from ..words.dates import day_in_words
from ..words.language import _, ngettext


class Status(NamedTuple):
    """How today's ride stands, for the button that leads to it."""

    is_done: bool
    note: str
    """Its score, that it is unfinished, or the streak that it would extend. May be empty."""
    ends_at: int
    """When this day ends, in seconds since 1970. See `until_midnight` in parts/daily.html."""


def status(viewer: Viewer) -> Status:
    memory, now = viewer.memory, viewer.request.now
    ride, streak = daily.todays_ride(memory, now), daily.days_in_a_row(memory, now)
    score = ride.score if ride else None
    if daily.unfinished_day(memory) or (ride and score is None):
        score, note = None, _("not finished")
    elif score is not None:
        note = ngettext("done · {n} point", "done · {n} points", score)
    else:
        note = _("{count} days in a row", count=streak) if streak > 1 else ""
    return Status(score is not None, note, daily.next_midnight(memory, now))


def label(viewer: Viewer, room: Room) -> str:
    """A daily ride's date, and whether it is practice. Empty for today's ride that counts."""
    if not room.game or not room.game.day:
        return ""
    day, today = date.fromisoformat(room.game.day), daily.today(viewer.memory, viewer.request.now)
    if daily.counts(viewer.memory, room):
        return "" if day == today else day_in_words(day, today)
    # A socket keeps the memory that it opened with, which may not know of today's ride yet.
    is_unknown = day == today and str(day) not in viewer.memory.daily.rides
    return "" if is_unknown else f"{day_in_words(day, today)} · {_('practice')}"
