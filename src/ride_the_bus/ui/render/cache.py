"""Drawing once for all who see the same. A change goes to all of a room's phones together."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from ...rooms.model import Room
from ..words.language import spoken

Drawn = TypeVar("Drawn")

_REVISIONS_KEPT = 128  # Under load, one commit's rooms are all answered before any is pushed.
_NOT_DRAWN: Any = object()

# By `id(room)`: a room never changes, and is held here so that no other can take its id.
_revisions: OrderedDict[int, tuple[Room, dict[Hashable, Any]]] = OrderedDict()


def drawn_once(room: Room, *viewpoint: Hashable, caller: Callable[[], Drawn]) -> Drawn:
    """What `caller` draws. `viewpoint` must name all that it reads but the room and the language.

    A template uses this as `{% call drawn_once(room, …) %}`.
    """
    revision = _revisions.get(id(room))
    if revision is None:
        revision = _revisions[id(room)] = room, {}
        if len(_revisions) > _REVISIONS_KEPT:
            _revisions.popitem(last=False)
    drawings, key = revision[1], (spoken(), viewpoint)
    drawn: Drawn = drawings.get(key, _NOT_DRAWN)
    if drawn is _NOT_DRAWN:
        drawn = drawings[key] = caller()
    return drawn


def forget_drawings(room: Room) -> None:
    """Once every phone has its screen. The next room then reuses memory that is still warm."""
    _revisions.pop(id(room), None)
