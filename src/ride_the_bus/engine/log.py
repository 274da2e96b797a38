"""The log of a game. Entries are chained, so that a move costs the same in a long game."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .cards import Card
from .events import Called, Events
from .flow import Stage
from .moves import Move


@dataclass(frozen=True, slots=True)
class Entry:
    move: Move
    card: Card | None
    events: Events
    stage: Stage
    """The stage that the move was played in, as the move left it."""
    seat: int | None
    """Who played it. None for a flip on the board, which is nobody's."""
    follows: bool
    """It was chosen together with the entry before it, in one step of everyone at once."""
    score_changes: tuple[tuple[int, int], ...]
    """Each seat whose score the move changed, and by how much."""
    previous: "Entry | None" = field(compare=False, repr=False)

    @property
    def called(self) -> Called | None:
        for event in self.events:
            if isinstance(event, Called):
                return event
        return None


def newest_first(entry: Entry | None) -> Iterator[Entry]:
    while entry:
        yield entry
        entry = entry.previous
