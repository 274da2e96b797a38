"""The drawing cache. After a move every phone in the room needs a screen, and many are the same."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from ...rooms.model import Room
from ..words.language import spoken

Draw = TypeVar("Draw", bound=Callable[..., object])

# A drawing is only wanted until every phone of its room has been sent the newest screen.
_DRAWINGS_KEPT = 512


@dataclass(frozen=True)
class _Drawing:
    """One call of a drawing function. It is the cache's key, and holds all of the call's input."""

    draw: Callable[..., object]
    language: str
    room: Room = field(compare=False)
    room_identity: int
    """Stands for the room in the key, as comparing two rooms costs more than drawing one."""
    arguments: tuple[Hashable, ...]


def cached(draw: Draw) -> Draw:
    """Cache a function of a room and of other immutable arguments, given by position.

    The key is the call itself, in the current language, so it cannot leave anything out. The
    function must read nothing but its arguments, and callers must not change what it returns.
    """

    @wraps(draw)
    def from_cache(room: Room, *arguments: Hashable) -> object:
        return _result_of(_Drawing(draw, spoken(), room, id(room), arguments))

    return cast("Draw", from_cache)


@lru_cache(maxsize=_DRAWINGS_KEPT)
def _result_of(drawing: _Drawing) -> Any:
    return drawing.draw(drawing.room, *drawing.arguments)
