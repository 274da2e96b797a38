"""The cards that lie on the table, to be turned one at a time and matched against the hands."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card, Cards
from .deck import Draw
from .stage import BaseStage
from .table import Table


class Board(NamedTuple):
    values: tuple[int, ...] = ()
    """What each of its cards is worth, in the order of turning."""
    cards: Cards = ()
    """Those that have been turned."""

    @property
    def value(self) -> int:
        """What the newest card is worth."""
        return self.values[len(self.cards) - 1]

    @property
    def is_turned(self) -> bool:
        return len(self.cards) == len(self.values)

    def matches(self, hand: Cards) -> Cards:
        """The cards of this hand that have the newest card's rank, in the order they were dealt."""
        if not self.cards:
            return ()
        return tuple([card for card in hand if card.rank == self.cards[-1].rank])

    def earliest_match(self, hand: Cards) -> Card | None:
        return next(iter(self.matches(hand)), None)

    def flip(self, table: Table, draw: Draw) -> tuple[Table, "Board"]:
        table, card = table.flip(draw)
        return table, Board(self.values, (*self.cards, card))


@dataclass(frozen=True, slots=True)
class BoardStage(BaseStage):
    """A stage that is played on a board of its own. Any player may turn the next card."""

    board: Board
