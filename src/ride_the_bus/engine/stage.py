"""What every stage of a game can do."""

from abc import ABC, abstractmethod
from typing import ClassVar, Self

from .deck import Draw
from .events import Events
from .moves import CALLS, Move
from .questions import Ask
from .table import Table


class BaseStage(ABC):
    """A stage knows its own moves, and nothing of the stages around it."""

    __slots__ = ()
    name: ClassVar[str]

    @abstractmethod
    def turn(self, table: Table) -> int | None:
        """The seat to move, if it is any one seat's move."""

    @abstractmethod
    def play(self, table: Table, move: Move, draw: Draw) -> tuple[Table, Self, Events]:
        """Play one of `moves`."""

    @abstractmethod
    def is_done(self, table: Table) -> bool: ...

    def moves(self, table: Table) -> tuple[Move, ...]:
        ask = self.ask(table)
        return tuple([CALLS[call] for call in ask.calls]) if ask else ()

    def ask(self, table: Table) -> Ask | None:
        """The question that the next card answers, if there is one."""
        return None

    def cards_needed(self, table: Table) -> int:
        """With fewer cards than this left, the next card comes from a fresh deck."""
        return 1

    def settle(self, table: Table) -> Self:
        """Skip whoever has left or has nothing to choose."""
        return self
