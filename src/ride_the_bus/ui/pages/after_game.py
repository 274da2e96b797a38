"""The two drawers behind the results: More, and the recap of luck and judgement."""

from typing import NamedTuple

from ...analysis.recap import WEIGHED_MOVES, recap
from ...engine.view import View
from ...rooms.evening import standings
from ...rooms.model import Person, Room
from ...rooms.play.showdown import showdown
from ..links import room_path
from ..request import Accepted, Page
from ..viewer import Viewer
from ..words.guides import guide_to
from ..words.labels import Label
from ..words.language import _
from ..words.recap import luck_and_judgement
from .menu import drawer
from .results import results_of


class Recap(NamedTuple):
    person: Person
    name: Label
    luck: int
    lines: list[str]


def show_more(viewer: Viewer, room: Room) -> Page | Accepted:
    """The More drawer: of the results, or for the host of a tour's map."""
    if room.tour and not room.game and room.is_host(viewer.device):
        return drawer(viewer, room, "tour", _("More"))
    if _finished_game(room) is None:
        return viewer.accepted(room_path(room))
    share, can_end = results_of(room).share, standings.can_end(room)
    return drawer(viewer, room, "more", _("More"), shared_text=share, can_end=can_end)


def show_recap(viewer: Viewer, room: Room) -> Page | Accepted:
    view = _finished_game(room)
    if view is None:
        return viewer.accepted(room_path(room))
    # In a crowd, a phone's own players would be buried among the others.
    recaps = sorted(_recaps(room, view), key=lambda each: each.person.device != viewer.device)
    return drawer(
        viewer,
        room,
        "recap",
        _("Luck or judgement?"),
        recaps=[each for each in recaps if each.lines],
        weighed=WEIGHED_MOVES if view.version > WEIGHED_MOVES else None,
        hands=showdown(view) if view.rules.hands == "hidden" else (),
    )


def _finished_game(room: Room) -> View | None:
    """A daily ride ends in its ticket, which has neither drawer."""
    view = room.view()
    return view if view and view.outcome and not view.day else None


def _recaps(room: Room, view: View) -> list[Recap]:
    assert room.playing
    played, of_this_game = recap(view), guide_to(view.rules).recap(view)
    recaps = []
    for row in results_of(room).rows:
        lines = [*luck_and_judgement(played[row.seat]), *of_this_game[row.seat]]
        if guesses := room.playing.guess_tallies.get(row.person.id):
            right, calls = guesses.right, guesses.made
            lines.append(
                _("Right from the back seat: {right} of {calls}", right=right, calls=calls)
            )
        recaps.append(Recap(row.person, row.name, played[row.seat].luck, lines))
    return recaps
