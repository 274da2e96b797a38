"""The bus: the rider must get along the whole route without a crash."""

from dataclasses import dataclass, replace

from ..cards import Cards
from ..deck import Deck, Draw
from ..events import Called, Events
from ..moves import STOP, Move
from ..questions import SET_SIZE, Ask
from ..ride import Ride
from ..route import route
from ..stakes import crash_cost
from ..table import Table


@dataclass(frozen=True, slots=True)
class Bus(Ride):
    """`held` are the cards of this trip. A crash ends the trip, and the next starts with none."""

    held: Cards = ()

    def ask(self, table: Table, seat: int | None) -> Ask:
        return Ask(route(table.rules)[len(self.held)], self.held, table.rules)

    def stake(self, table: Table, seat: int | None) -> int:
        return crash_cost(table.rules, len(self.held))

    def next_deck(self, table: Table, ask: Ask | None) -> Deck:
        opens_a_set = table.rules.bus == "questions" and not self.held
        return table.deck.ready_for(ask, SET_SIZE if opens_a_set else 1)

    def play(
        self, table: Table, seat: int | None, move: Move, draw: Draw
    ) -> tuple[Table, "Bus", Events]:
        if move == STOP:
            return table, replace(self, ending="stopped"), ()
        ask, cost, stops = self.ask(table, seat), self.stake(table, seat), len(route(table.rules))
        table, card, ruling = table.answer(ask, draw)
        called = Called(
            "bus", self.rider, ask, move.name, card, ruling, cost, stops - len(ask.held)
        )
        if called.right or called.redrawn:
            held = called.cards
            bus = Bus(self.rider, self.co_driver, self.crashes, held=held)
            return table, replace(bus, ending="escaped") if len(held) == stops else bus, (called,)
        table, bus, shared = replace(self, held=()).crash(table, cost)
        return table, bus, (called, *shared)
