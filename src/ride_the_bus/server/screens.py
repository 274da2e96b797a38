"""A phone that moves gets its screen twice, as the answer and on its socket. It is drawn once."""

from collections import deque

from .. import ui
from ..rooms.room import Room
from ..ui.visit import Accepted, Page, Visit

_recent: deque[tuple[Room | None, Visit, Page | Accepted]] = deque(maxlen=32)


def show(visit: Visit, room: Room | None) -> Page | Accepted:
    for shown_room, shown_visit, shown in _recent:
        if shown_room is room and shown_visit == visit:
            return shown
    shown = ui.show(visit, room)
    _recent.append((room, visit, shown))
    return shown
