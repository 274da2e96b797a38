"""The end of the evening: the podium, the awards and everyone else."""

from typing import NamedTuple

from markupsafe import Markup

from ...rooms.evening import standings
from ...rooms.evening.awards import awards
from ...rooms.evening.mentions import mentions
from ...rooms.model import Person, Room
from ..render.cache import cached
from ..viewer import Frame, Viewer
from ..words.awards import citation, mention_line
from ..words.labels import Label, evening_labels
from ..words.language import _, ngettext
from ..words.numbers import some_of
from .evening import own_person

_MOST_ON_THE_PODIUM = 5


class Placed(NamedTuple):
    place: int
    name: Label
    person: Person
    won: int
    """Their tickets."""
    line: str
    """Something good about their evening, if they have no award."""

    @property
    def tickets(self) -> str:
        return ngettext("{n} ticket", "{n} tickets", self.won)


class Honour(NamedTuple):
    name: Label
    person: Person
    mood: str
    title: str
    feat: str


class Podium(NamedTuple):
    board: str
    title: str
    steps: list[Placed]
    """The best first."""
    others: list[Placed]
    honours: list[Honour]

    @property
    def from_the_left(self) -> list[Placed]:
        """The winner stands in the middle."""
        return self.steps[1::2][::-1] + self.steps[::2]


def draw(viewer: Viewer, room: Room, on_table: bool) -> tuple[Markup, Frame]:
    podium = podium_of(room)
    main = viewer.part(
        "pages/podium.html",
        room=room,
        on_table=on_table,
        is_host=room.is_host(viewer.device),
        own=None if on_table else own_person(room, viewer.device),
        podium=podium,
    )
    # An evening ends by night, whichever game came last.
    return main, Frame(podium.title, None, room, f"podium {room.number}", "fanfare")


@cached
def podium_of(room: Room) -> Podium:
    ranked = standings.ranked(room, room.evening)
    names = evening_labels(room)
    lines = {mention.person.id: mention_line(mention) for mention in mentions(ranked)}
    placed = [
        Placed(place, names[each.id], each, totals.tickets, lines.get(each.id, ""))
        for place, each, totals in ranked
    ]
    winners, count = [each.name for each in placed if each.place == 1], _on_the_podium(placed)
    if len(winners) == 1:
        title = _("{name} wins the evening", name=winners[0])
    else:
        title = _("{names} share the evening", names=some_of(winners, 3))
    moods = {"liar": "sly", "inspector": "sly", "season-ticket": "tense", "unluckiest": "sad"}
    honours = [
        Honour(names[won.person.id], won.person, moods.get(won.kind, "happy"), *citation(won))
        for won in awards(ranked)
    ]
    board = ngettext(
        "End of the line · {n} game", "End of the line · {n} games", room.evening.games
    )
    return Podium(board, title, placed[:count], placed[count:], honours)


def _on_the_podium(placed: list[Placed]) -> int:
    """How many people stand on the podium: the first three places, as far as they fit.

    People who share a place are all on it or all off it, except that winners always fill it.
    """
    counts = [sum(each.place <= place for each in placed) for place in (1, 2, 3)]
    fitting = (count for count in counts if count <= _MOST_ON_THE_PODIUM)
    return max(fitting, default=_MOST_ON_THE_PODIUM)
