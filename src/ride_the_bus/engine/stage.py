"""What every stage of a game can do."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar, Self

from .deck import Deck, Draw
from .events import Events
from .moves import CALLS, Move
from .questions import Ask
from .table import Table


class BaseStage(ABC):
    """A stage knows its own moves, and nothing of the stages around it.

    `seat` is the seat that chooses, or None for a move that anyone may make.
    """

    __slots__ = ()
    name: ClassVar[str]
    can_be_at_once: ClassVar[bool] = False
    draws_on_the_deck: ClassVar[bool] = True
    """Otherwise every set has a full deck of its own, and there is nothing to count."""
    precedes_showdown: ClassVar[bool] = False
    plays_itself: ClassVar[bool] = False
    """Nobody decides anything in it, so a screen or a terminal makes its flips unasked."""

    @abstractmethod
    def turn(self, table: Table) -> int | None:
        """The seat to move, if it is any one seat's move."""

    @abstractmethod
    def play(
        self, table: Table, seat: int | None, move: Move, draw: Draw
    ) -> tuple[Table, Self, Events]:
        """Play one of `moves`."""

    @abstractmethod
    def is_done(self, table: Table) -> bool: ...

    def moves(self, table: Table, seat: int | None) -> tuple[Move, ...]:
        ask = self.ask(table, seat)
        return tuple([CALLS[call] for call in ask.calls]) if ask else ()

    def ask(self, table: Table, seat: int | None) -> Ask | None:
        """The question that the seat's next card answers, if there is one."""
        return None

    def stake(self, table: Table, seat: int | None) -> int:
        """What the seat's move can win, cost or give away."""
        return 0

    def gift(self, table: Table, seat: int | None) -> int:
        """The whole of a give that the seat may split. Its `stake` is what is left of it."""
        return 0

    def answers_to(self, table: Table, seat: int | None) -> int | None:
        """The seat whose claim this seat has to answer next."""
        return None

    def choosers(self, table: Table) -> tuple[int, ...]:
        """With everyone at once: the seats that have something to choose in this step."""
        return ()

    def step(self, table: Table) -> Hashable:
        """Changes whenever one step of everyone at once gives way to the next."""
        return None

    def next_up(self, table: Table) -> int | None:
        """Whose turn follows this one, where turns go round the table."""
        return None

    def takes_newcomers(self, table: Table) -> bool:
        return False

    def next_deck(self, table: Table, ask: Ask | None) -> Deck:
        """The deck that the next card comes from. `ask` is the question that the card answers."""
        return table.deck.ready_for(ask)

    def settle(self, table: Table) -> Self:
        """Skip whoever has left or has nothing to choose."""
        return self
