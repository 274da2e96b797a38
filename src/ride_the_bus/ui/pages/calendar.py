"""The daily ride's calendar: the last four weeks, the streak, and practice."""

from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from ...analysis.hop_off import whole_par
from ...engine.daily import DAILY_RULES
from ..memory import daily
from ..memory.cookie import DailyRide
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.dates import day_in_words, weekday_names
from ..words.language import _, ngettext
from ..words.numbers import decimal


class Day(NamedTuple):
    date: date
    label: str
    """The date and its result, for a screen reader."""
    score: int | None = None
    over_par: int | None = None


def show(viewer: Viewer) -> Page:
    memory, now = viewer.memory, viewer.request.now
    record, today = memory.daily, daily.today(memory, now)
    # After a flight west, tomorrow may have been ridden already.
    tomorrow = today + timedelta(days=1)
    last = tomorrow if str(tomorrow) in record.rides else today
    dates = [last - timedelta(days=ago) for ago in reversed(range(daily.DAYS_KEPT))]
    days = [_day(each, record.rides.get(str(each)), today) for each in dates]
    practised = record.practice_day and date.fromisoformat(record.practice_day)
    return viewer.page(
        "pages/calendar.html",
        Frame(_("Daily ride"), DAILY_RULES, moment="days"),
        today=today,
        ends_at=daily.next_midnight(memory, now),
        span=f"{day_in_words(dates[0], today)} – {day_in_words(last, today)}",
        weekdays=weekday_names(),
        days=days,
        figures={
            _("Streak"): daily.days_in_a_row(memory, now),
            _("Longest streak"): record.longest_streak,
            _("Average against par"): _average([day.over_par for day in days]),
        },
        is_under_way=daily.is_under_way(memory, viewer.resumable),
        has_ridden_today=daily.todays_ride(memory, now) is not None,
        has_ticket=viewer.resumable is not None,
        practised=practised and day_in_words(practised, today),
    )


def _day(day: date, ride: DailyRide | None, today: date) -> Day:
    words = day_in_words(day, today)
    if ride is None:
        return Day(day, words)
    if ride.score is None:
        return Day(day, f"{words}: {_('not finished')}")
    par, points = whole_par(str(day)), ngettext("{n} point", "{n} points", ride.score)
    label = f"{words}: {points} · {_('par {count}', count=par)}"
    return Day(day, label, ride.score, ride.score - par)


def _average(over_par: list[int | None]) -> str:
    ridden = [points for points in over_par if points is not None]
    if not ridden:
        return "–"
    mean = round(Fraction(sum(ridden), len(ridden)), 1)
    return f"{'−' if mean < 0 else '+'}{decimal(abs(mean))}"
