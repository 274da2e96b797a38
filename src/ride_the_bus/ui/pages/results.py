"""A game's results: who did best, who rode, and everyone's rank."""

from typing import NamedTuple

from markupsafe import Markup

from ...analysis.recap import ride_rank
from ...engine.events import Ended
from ...engine.view import View
from ...rooms.model import Person, Room
from ...rooms.play import sides
from ..game.receipts import receipts_at_the_end
from ..memory.bests import chances_key, ride_id
from ..render.cache import cached
from ..viewer import Frame, Viewer
from ..words.isolates import as_plain_text
from ..words.labels import Label, seat_labels
from ..words.language import _, ngettext
from ..words.narration import nobody_scored
from ..words.numbers import percent
from ..words.results import MOST_NAMED, best_seats, headline
from ..words.sips import sips_at
from ..words.tour import end_of_game
from .evening import evening_in, own_person
from .rules.forecast import refusal


class Row(NamedTuple):
    seat: int
    rank: int | None
    """None for someone who left."""
    person: Person
    name: Label
    asked: str
    """The score as sips, points or some of each."""
    notes: list[str]
    mood: str


class Results(NamedTuple):
    board: str
    title: str
    detail: str
    rows: list[Row]
    stars: list[Row]
    """Those who did best. They stand in front of the bus."""
    aboard: list[Person]
    is_happy: bool
    share: str

    @property
    def moods(self) -> dict[int, str]:
        return {row.person.id: row.mood for row in self.rows}


def draw(viewer: Viewer, room: Room, on_table: bool) -> tuple[Markup, Frame]:
    view = room.view()
    assert view is not None
    assert view.outcome is not None
    over, results = view.outcome, results_of(room)
    is_solo_ride = over.rider is not None and len(view.players) == 1
    main = viewer.part(
        "pages/results.html",
        room=room,
        on_table=on_table,
        is_host=room.is_host(viewer.device),
        own=None if on_table else own_person(room, viewer.device),
        results=results,
        can_play_again=room.is_host(viewer.device) and refusal(room) is None,
        receipts=receipts_at_the_end(room, viewer.device),
        evening=evening_in(room),
        solo=_solo_lines(viewer, room, view, over) if is_solo_ride else [],
    )
    return main, Frame(results.title, room.rules, room, f"results {room.number}", "end")


@cached
def results_of(room: Room) -> Results:
    view = room.view()
    assert view is not None
    assert view.outcome is not None
    over, names = view.outcome, seat_labels(room)
    rows = _ranked(room, view, over, names)
    title, detail = headline(over, view, names)
    stars = [row for row in rows if row.seat in best_seats(over, view)][:MOST_NAMED]
    # Where the aim was to stay off the bus, only those who rode it are aboard.
    riders = view.seats if over.rider is None else (over.rider, over.co_driver)
    scores = ", ".join(f"{row.name} {row.asked}" for row in rows)
    is_alone = len(view.players) == 1
    return Results(
        _("Off the bus!") if is_alone and over.ending == "escaped" else end_of_game(room),
        title,
        detail,
        rows,
        stars,
        [row.person for row in rows if row.seat in riders and row not in stars],
        bool(stars) and (not is_alone or over.ending in ("escaped", "finished")),
        as_plain_text(f"{_('Ride the Bus')}: {title}. {detail}\n{scores}"),
    )


def _ranked(room: Room, view: View, over: Ended, names: tuple[Label, ...]) -> list[Row]:
    """A row for each person. Someone who left and came back is ranked by their last seat."""
    ranks, sips, rows = view.ranks, sips_at(room, view), []
    winnings = sides.winnings(room)
    for person in map(room.person, dict.fromkeys(room.seats)):
        *earlier, seat = (at for at, sitting in enumerate(room.seats) if sitting == person.id)
        player, before = view.players[seat], sum(view.players[at].score for at in earlier)
        is_aboard, won = seat in (over.rider, over.co_driver), winnings.get(person.id, 0)
        notes = {
            _("rode"): is_aboard and len(view.players) > 1 and not won,
            _("escaped +{count}", count=won): won > 0 and is_aboard,
            _("right side +{count}", count=won): won > 0 and not is_aboard,
            _("has left") if person.has_left else _("before leaving"): player.out,
            _("{count} more before leaving", count=before): before > 0,
        }
        rows.append(
            Row(
                seat,
                ranks.get(seat),
                person,
                names[seat],
                sips.last(seat, player.score) if player.score else sips.in_general(0),
                [note for note, applies in notes.items() if applies],
                "sad" if nobody_scored(over, view) else _mood(seat, ranks, over),
            )
        )
    return sorted(rows, key=lambda row: (row.rank is None, row.rank or 0))


def _mood(seat: int, ranks: dict[int, int], over: Ended) -> str:
    if seat not in ranks or (over.ending == "abandoned" and over.rider is None):
        return ""
    if ranks[seat] == 1 and len(ranks) > 1:
        return "happy"
    if seat in (over.rider, over.co_driver):
        return "happy" if over.ending == "escaped" else "sad"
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
