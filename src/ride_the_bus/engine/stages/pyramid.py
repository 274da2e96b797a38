"""The pyramid: lay your matches and give their value away, to end with the fewest cards."""

from dataclasses import dataclass
from functools import lru_cache

from ..cards import Card
from ..deck import Draw
from ..events import Events, Gave, Kept, PyramidFlipped
from ..moves import FLIP, KEEP, Move
from ..rules import Rules
from ..stage import BaseStage
from ..table import Table


@lru_cache(maxsize=64)
def card_values(rules: Rules) -> tuple[int, ...]:
    """What each card of the pyramid is worth, in the order they are turned."""
    step = 2 if rules.row_values == "double" else 1
    rows = rules.pyramid
    return tuple(step * (row + 1) for row in range(rows) for _ in range(rows - row))


def _earliest_match(table: Table, seat: int) -> Card | None:
    rank = table.pyramid[-1].rank
    for card in table.players[seat].hand:
        if card.rank == rank:
            return card
    return None


@dataclass(frozen=True, slots=True)
class Pyramid(BaseStage):
    """`choosing` are the seats that have yet to give or keep for the card just turned."""

    name = "pyramid"
    choosing: tuple[int, ...] = ()

    def turn(self, table: Table) -> int | None:
        return self.choosing[0] if self.choosing else None

    def moves(self, table: Table) -> tuple[Move, ...]:
        return (*table.gives_from(self.choosing[0]), KEEP) if self.choosing else (FLIP,)

    def play(self, table: Table, move: Move, draw: Draw) -> tuple[Table, "Pyramid", Events]:
        values = card_values(table.rules)
        if move == FLIP:
            table, card = table.flip(draw)
            table = table._replace(pyramid=(*table.pyramid, card))
            stage = Pyramid(table.seats).settle(table)
            value = values[len(table.pyramid) - 1]
            return table, stage, (PyramidFlipped(card, value, stage.choosing),)

        seat = self.choosing[0]
        match = _earliest_match(table, seat)
        assert match is not None
        if move.seat is None:
            return table, Pyramid(self.choosing[1:]), (Kept(seat, match),)
        player = table.players[seat]
        hand = tuple(card for card in player.hand if card != match)
        gave = Gave(seat, move.seat, values[len(table.pyramid) - 1], match)
        table = table.with_player(seat, player._replace(hand=hand)).scoring(gave.to, gave.amount)
        return table, self, (gave,)

    def settle(self, table: Table) -> "Pyramid":
        present = (seat for seat in self.choosing if not table.players[seat].out)
        return Pyramid(tuple(seat for seat in present if _earliest_match(table, seat)))

    def is_done(self, table: Table) -> bool:
        return not self.choosing and len(table.pyramid) == len(card_values(table.rules))
