"""The results: who rode or won, the table ranked, and luck set apart from judgement."""

from typing import NamedTuple

from markupsafe import Markup

from ...analysis.recap import WEIGHED_MOVES, PlayerRecap, recap, ride_rank
from ...engine.events import Ended
from ...engine.view import View
from ...rooms.model import Person, Room
from ...rooms.play.showdown import ShownHand, showdown
from ..memory.bests import chances_key, ride_id
from ..render.cache import cached
from ..viewer import Frame, Viewer
from ..words.guides import guide_to
from ..words.isolates import as_plain_text
from ..words.labels import Label, seat_labels
from ..words.language import _, ngettext
from ..words.narration import outcome, outcome_detail
from ..words.numbers import percent, some_of
from ..words.sips import sips_at
from .evening import evening_in

_MOST_STARS = 3


class Row(NamedTuple):
    rank: int | None
    """None for someone who left."""
    name: Label
    score: int
    asked: str
    """The score as sips, points or some of each."""
    note: str
    badge: str
    mood: str
    played: PlayerRecap
    person: Person
    lines: list[str]
    """What only this kind of game has to say of their play."""


class Results(NamedTuple):
    board: str
    title: str
    detail: str
    rows: list[Row]
    stars: list[Row]
    """The winners, or the rider."""
    is_happy: bool
    heading: str
    share: str
    showdown: tuple[ShownHand, ...]
    weighed: int | None
    """How many moves the recap covers, if that is not all."""

    @property
    def aboard(self) -> list[Person]:
        return [row.person for row in self.rows if row.rank and row not in self.stars]

    @property
    def moods(self) -> dict[int, str]:
        return {row.person.id: row.mood for row in self.rows}


def draw(viewer: Viewer, room: Room, on_table: bool) -> tuple[Markup, Frame]:
    view = room.view()
    assert view is not None
    assert view.outcome is not None
    over = view.outcome
    results = _results(room)
    main = viewer.part(
        "pages/results.html",
        room=room,
        on_table=on_table,
        is_host=room.is_host(viewer.device),
        results=results,
        evening=evening_in(room),
        solo=_solo_lines(viewer, room, view, over)
        if over.rider is not None and len(view.players) == 1
        else [],
    )
    return main, Frame(results.title, room.rules, room, f"results {room.number}", "end")


@cached
def _results(room: Room) -> Results:
    view = room.view()
    assert view is not None
    assert view.outcome is not None
    over = view.outcome
    names = seat_labels(room)
    rows = _ranked(room, view, over, names)
    title, detail = outcome(over, view, names), outcome_detail(over, view)
    if len(over.winners) > _MOST_STARS:
        winners = some_of([names[seat] for seat in over.winners], _MOST_STARS)
        title = _("{names} share the win", names=winners)
    scores = ", ".join(f"{row.name} {row.asked}" for row in rows)
    stars = [room.seats[seat] for seat in (*over.winners, over.rider) if seat is not None]
    unit = _("Sips") if view.rules.unit == "sips" else _("Points")
    return Results(
        _("Off the bus!") if over.ending == "escaped" else _("Last stop"),
        title,
        detail,
        rows,
        [row for row in rows if row.person.id in stars][:_MOST_STARS],
        over.ending in ("escaped", "finished"),
        _("Score") if sips_at(room, view).left else unit,
        as_plain_text(f"{_('Ride the Bus')}: {title}. {detail}\n{scores}"),
        showdown(view) if view.rules.hands == "hidden" else (),
        WEIGHED_MOVES if view.version > WEIGHED_MOVES else None,
    )


def _ranked(room: Room, view: View, over: Ended, names: tuple[Label, ...]) -> list[Row]:
    """Someone who left and came back has had several seats, and is ranked by the last."""
    ranks, lines, recaps = view.ranks, guide_to(view.rules).recap(view), recap(view)
    sips, rows = sips_at(room, view), []
    for person in map(room.person, dict.fromkeys(room.seats)):
        *earlier, seat = (at for at, sitting in enumerate(room.seats) if sitting == person.id)
        score, before = view.players[seat].score, sum(view.players[at].score for at in earlier)
        asked = sips.last(seat, score)
        notes = {
            asked: bool(sips.left and score),
            _("{count} more before leaving", count=before): before > 0,
        }
        badges = {_("winner"): seat in over.winners, _("rider"): seat == over.rider}
        if view.players[seat].out:
            badges = {_("has left"): person.has_left, _("before leaving"): True}
        rows.append(
            Row(
                ranks.get(seat),
                names[seat],
                score,
                asked,
                " · ".join(note for note, applies in notes.items() if applies),
                next((text for text, applies in badges.items() if applies), ""),
                _mood(seat, ranks, over),
                recaps[seat],
                person,
                lines[seat],
            )
        )
    return sorted(rows, key=lambda row: (row.rank is None, row.rank or 0))


def _mood(seat: int, ranks: dict[int, int], over: Ended) -> str:
    if seat == over.rider:
        return "happy" if over.ending in ("escaped", "let-off") else "sad"
    if seat not in ranks or over.ending == "abandoned":
        return ""
    return "happy" if ranks[seat] == 1 else "sad" if ranks[seat] == max(ranks.values()) else ""


def _solo_lines(viewer: Viewer, room: Room, view: View, over: Ended) -> list[str]:
    lines = []
    if over.ending == "escaped":
        rank = ride_rank(view.rules, over.crashes, escaped=True)
        lines.append(
            _("That beats {share} of all rides with best play.", share=percent(rank.worse))
        )
    elif over.ending == "let-off":
        rank = ride_rank(view.rules, over.crashes, escaped=False)
        lines.append(_("Even with best play, {share} of rides end so.", share=percent(rank.same)))
    best = viewer.memory.bests.get(chances_key(view.rules))
    if best is None:
        invitation = (
            [] if over.ending == "escaped" else [_("Escape to set your best for these rules.")]
        )
        return lines + invitation
    if best.ride == ride_id(room):
        return [ngettext("New best: {n} crash!", "New best: {n} crashes!", best.crashes), *lines]
    return [*lines, ngettext("Your best: {n} crash.", "Your best: {n} crashes.", best.crashes)]
