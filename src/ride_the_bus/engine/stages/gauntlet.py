"""The gauntlet: a row of cards to flip, which grows with every jack, queen, king or ace."""

from dataclasses import dataclass, replace

from ..cards import Cards
from ..deck import Draw
from ..events import Called, Events
from ..moves import STOP, Move
from ..questions import Ask
from ..ride import Ride
from ..stakes import gauntlet_cost
from ..table import Table


@dataclass(frozen=True, slots=True)
class Gauntlet(Ride):
    """Nothing starts again after a crash. The `turned` cards belong to no set."""

    stops_left: int = 0
    turned: Cards = ()

    def ask(self, table: Table, seat: int | None) -> Ask:
        return Ask("picture", (), table.rules)

    def play(
        self, table: Table, seat: int | None, move: Move, draw: Draw
    ) -> tuple[Table, "Gauntlet", Events]:
        if move == STOP:
            return table, replace(self, ending="stopped"), ()
        ask = self.ask(table, seat)
        table, card, ruling = table.answer(ask, draw)
        cost = gauntlet_cost(card.rank)
        called = Called("bus", self.rider, ask, move.name, card, ruling, cost, self.stops_left)
        row = replace(self, stops_left=self.stops_left - 1 + cost, turned=(*self.turned, card))
        if called.right:
            return table, row if row.stops_left else replace(row, ending="escaped"), (called,)
        table, row, shared = row.crash(table, cost)
        return table, row, (called, *shared)
