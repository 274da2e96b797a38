"""The story of a game, newest first and a page at a time, so that a long game costs no more."""

from itertools import islice
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.events import (
    Answered,
    Called,
    Dealt,
    Event,
    PyramidFlipped,
    RowFlipped,
    TiebreakFlipped,
)
from ...rooms.model import Room
from ..game.viewpoint import seat_in_view
from ..render.cache import cached
from ..viewer import Viewer
from ..words.labels import seat_labels
from ..words.narration import tell_move
from ..words.sips import sips_through
from ..words.verdicts import tone

_MOVES_A_PAGE = 100


class Line(NamedTuple):
    text: str
    card: Card | None
    tone: str


class HistoryPage(NamedTuple):
    lines: list[Line]
    before: int
    """The version that the page looks back from. 0 is the present."""
    earlier: int
    """The same for the page of earlier moves. 0 if there are none."""
    seat: int | None
    has_record: bool


def page_of(viewer: Viewer, room: Room) -> HistoryPage:
    asked = viewer.fields.get("before", "")[:9]
    before = int(asked) if asked.isdecimal() and int(asked) < room.moment.version else 0
    seat = seat_in_view(room, viewer.device) if room.rules.hands == "hidden" else None
    return _page(room, seat, before)


@cached
def _page(room: Room, seat: int | None, before: int) -> HistoryPage:
    view = room.view(seat)
    if view is None:
        return HistoryPage([], 0, 0, None, False)
    names, end = seat_labels(room), before or view.version
    page = islice(sips_through(room, view), view.version - end, view.version - end + _MOVES_A_PAGE)
    lines = []
    for version, entry, sips in page:
        texts = tell_move(entry, view, names, sips, room.played_for(version - 1))
        for event, text in reversed(list(zip(entry.events, texts, strict=True))):
            mark = tone(event) if isinstance(event, Called) else "plain"
            lines.append(Line(text, _card_of(event, entry.card), mark))
    return HistoryPage(lines, before, max(0, end - _MOVES_A_PAGE), seat, view.seen is None)


def _card_of(event: Event, turned: Card | None) -> Card | None:
    if isinstance(event, Answered):
        return event.card
    turns_a_card = isinstance(event, Called | Dealt | PyramidFlipped | RowFlipped | TiebreakFlipped)
    return turned if turns_a_card else None
