"""The day ticket that ends a daily ride, and the page of earlier days."""

from datetime import date

from markupsafe import Markup

from ...analysis.hop_off import slips, whole_par
from ...engine.daily import DAILY_RULES
from ...engine.errors import translatable
from ...engine.questions import SET_SIZE
from ...engine.stakes import pot
from ...engine.view import View
from ...rooms.model import Room
from ..memory import daily
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.guides.trips import costliest_choice
from ..words.language import _

_MONTHS = (
    *(translatable("January"), translatable("February"), translatable("March")),
    *(translatable("April"), translatable("May"), translatable("June")),
    *(translatable("July"), translatable("August"), translatable("September")),
    *(translatable("October"), translatable("November"), translatable("December")),
)
_SQUARES = {"right": "🟩", "wrong": "🟥", "": "⬜"}


def show_days(viewer: Viewer) -> Page:
    memory, now = viewer.memory, viewer.request.now
    ridden = sorted(memory.daily.rides.items(), reverse=True)
    return viewer.page(
        "pages/days.html",
        Frame(_("Daily ride"), DAILY_RULES, moment="days"),
        today=daily.today(memory, now),
        is_under_way=daily.is_under_way(memory, viewer.resumable),
        streak=daily.days_in_a_row(memory, now),
        days=[(day, _in_words(day), ride.score, whole_par(day)) for day, ride in ridden],
    )


def remark(viewer: Viewer, room: Room) -> str:
    """What a daily ride says of itself, unless it is today's and counts."""
    day = room.game.day if room.game else ""
    if not day:
        return ""
    is_today = day == str(daily.today(viewer.memory, viewer.request.now))
    if daily.counts(viewer.memory, room):
        return "" if is_today else _in_words(day)
    # A socket keeps the memory that it opened with, which may not know of today's ride yet.
    is_unknown = is_today and day not in viewer.memory.daily.rides
    return "" if is_unknown else f"{_in_words(day)} · {_('practice')}"


def draw(viewer: Viewer, room: Room, on_table: bool) -> tuple[Markup, Frame]:
    view, memory = room.view(), viewer.memory
    assert view is not None
    title, trips = _("Day ticket · {day}", day=_in_words(view.day)), _grid(view)
    counts, score = daily.counts(memory, room), view.players[0].score
    par = whole_par(view.day)
    facts = [_("par {count}", count=par)]
    if counts and memory.daily.streak.days > 1 and memory.daily.streak.last_day == view.day:
        facts.append(_("{count} days in a row", count=memory.daily.streak.days))
    facts += [] if counts else [_("practice")]
    rows = ["".join(_SQUARES[mark] for mark in marks) for marks, _won in trips]
    half = len(rows) // 2
    share = [
        f"{_('Ride the Bus')} · {_in_words(view.day)}: {score} ({', '.join(facts)})",
        *map("  ".join, zip(rows[:half], rows[half:], strict=True)),
        viewer.link_for_others("/daily"),
    ]
    main = viewer.part(
        "pages/ticket.html",
        room=room,
        on_table=on_table,
        title=title,
        score=score,
        mood="happy" if score >= par else "",
        facts=facts,
        trips=trips,
        counts=counts,
        is_today=view.day == str(daily.today(memory, viewer.request.now)),
        costliest=costliest_choice(slips(view)[0]),
        text="\n".join(share),
    )
    return main, Frame(title, room.rules, room, f"results {room.number}", "end")


def _grid(view: View) -> list[tuple[list[str], int]]:
    """Each trip's calls as right, wrong or not made, and its points. It shows no card or call."""
    trips: list[tuple[list[str], int]] = []
    for entry in view.log():
        called = entry.called
        if called and not called.ask.held:
            trips.append(([""] * SET_SIZE, 0))
        marks = trips[-1][0]
        if called:
            marks[len(called.ask.held)] = "right" if called.right else "wrong"
        trips[-1] = marks, pot(view.rules, marks.count("right")) if "wrong" not in marks else 0
    return trips


def _in_words(day: str) -> str:
    when = date.fromisoformat(day)
    return _("{day} {month}", day=when.day, month=_(_MONTHS[when.month - 1]))
