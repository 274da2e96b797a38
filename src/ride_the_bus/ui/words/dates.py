"""Dates in words."""

from datetime import date

from ...engine.errors import translatable
from .language import _, pgettext

_MONTHS = (
    *(translatable("January"), translatable("February"), translatable("March")),
    *(translatable("April"), translatable("May"), translatable("June")),
    *(translatable("July"), translatable("August"), translatable("September")),
    *(translatable("October"), translatable("November"), translatable("December")),
)


def day_in_words(day: date, today: date) -> str:
    """The year is named only when it is not this one."""
    month = _(_MONTHS[day.month - 1])
    if day.year == today.year:
        return _("{day} {month}", day=day.day, month=month)
    return _("{day} {month} {year}", day=day.day, month=month, year=day.year)


def weekday_names() -> list[str]:
    return pgettext("the days of the week, two letters each", "Mo Tu We Th Fr Sa Su").split()
