"""The day ticket that ends a daily ride."""

from datetime import date

from markupsafe import Markup

from ...analysis.hop_off import slips, whole_par
from ...analysis.review import Trip, review
from ...engine.questions import SET_SIZE
from ...rooms.model import Room
from ..memory import daily
from ..viewer import Frame, Viewer
from ..words.dates import day_in_words
from ..words.guides.trips import costliest_choice
from ..words.language import _

_SQUARES = {"right": "🟩", "wrong": "🟥", "": "⬜"}


def draw(viewer: Viewer, room: Room, on_table: bool) -> tuple[Markup, Frame]:
    view, memory, now = room.view(), viewer.memory, viewer.request.now
    assert view is not None
    day, today = date.fromisoformat(view.day), daily.today(memory, now)
    title = _("Day ticket · {day}", day=day_in_words(day, today))
    reviews = review(view.day, [entry.move.name for entry in view.log()])
    trips = [each.played for each in reviews]
    counts, score, par = daily.counts(memory, room), view.players[0].score, whole_par(view.day)
    facts, streak = [_("par {count}", count=par)], memory.daily.streak
    if not counts:
        facts.append(_("practice"))
    elif streak.days > 1 and streak.last_day == view.day:
        facts.append(_("{count} days in a row", count=streak.days))
    choices = [step.is_best for trip in trips for step in trip.choices]
    judgement = {"best": sum(choices), "all": len(choices)}
    share = [
        f"{_('Ride the Bus')} · {day_in_words(day, today)}: {score} ({', '.join(facts)})",
        *([_("Best choices: {best} of {all}", **judgement)] if choices else []),
        *_squares(trips),
        viewer.link_for_others("/daily"),
    ]
    numbered = {str(number): each for number, each in enumerate(reviews, start=1)}
    main = viewer.part(
        "pages/ticket.html",
        room=room,
        on_table=on_table,
        title=title,
        score=score,
        mood="happy" if score >= par else "",
        facts=facts,
        judgement=judgement,
        reviews=numbered,
        opened=viewer.fields.get("trip", ""),
        marks=_marks,
        counts=counts,
        is_today=day == today,
        offers_today=not daily.is_done_today(memory, now),
        ends_at=daily.next_midnight(memory, now),
        costliest=costliest_choice(slips(view)[0]),
        text="\n".join(share),
    )
    return main, Frame(title, room.rules, room, f"results {room.number}", "end")


def _marks(trip: Trip) -> list[str]:
    """Each of the four calls as right, wrong or not made."""
    made = ["right" if step.is_right else "wrong" for step in trip.steps if step.card]
    return made + [""] * (SET_SIZE - len(made))


def _squares(trips: list[Trip]) -> list[str]:
    """The trips in two columns. They name no card or call, so sharing them spoils nothing."""
    rows = ["".join(_SQUARES[mark] for mark in _marks(trip)) for trip in trips]
    half = len(rows) // 2
    return ["  ".join(pair) for pair in zip(rows[:half], rows[half:], strict=True)]
