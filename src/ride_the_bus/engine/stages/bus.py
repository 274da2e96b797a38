"""The bus: the rider must get along the whole route without a crash."""

from dataclasses import dataclass, replace
from itertools import accumulate

from ..cards import Cards
from ..deck import Draw
from ..events import Called, Ending, Events
from ..moves import STOP, Move
from ..questions import SET_SIZE, Ask, Question, four_questions
from ..rules import Rules
from ..stage import BaseStage
from ..table import Table

# A row of cards: how it opens, and the question at each of its stops.
_ROWS: dict[str, tuple[tuple[Question, ...], Question]] = {
    "higher-lower": (("opening",), "height"),
    "pictures": ((), "picture"),
}


def route(rules: Rules) -> tuple[Question, ...]:
    """The questions of one trip, in order."""
    if rules.bus == "questions":
        return four_questions(rules)
    opening, stop = _ROWS[rules.bus]
    return opening + (stop,) * rules.bus_length


def stop_numbers(rules: Rules) -> tuple[int, ...]:
    """The number of each card's stop along the route. An opening card is no stop, and has 0."""
    return tuple(accumulate(int(question != "opening") for question in route(rules)))


def crash_cost(rules: Rules, cards_held: int) -> int:
    """What a crash costs with this many cards already in the trip."""
    return 1 if rules.bus_cost == "flat" else stop_numbers(rules)[cards_held]


@dataclass(frozen=True, slots=True)
class Bus(BaseStage):
    name = "bus"
    rider: int
    held: Cards = ()
    crashes: int = 0
    ending: Ending | None = None

    def turn(self, table: Table) -> int:
        return self.rider

    def ask(self, table: Table) -> Ask:
        return Ask(route(table.rules)[len(self.held)], self.held, table.rules)

    def moves(self, table: Table) -> tuple[Move, ...]:
        calls = BaseStage.moves(self, table)
        return (*calls, STOP) if table.rules.bus_limit is None else calls

    def cards_needed(self, table: Table) -> int:
        return SET_SIZE if table.rules.bus == "questions" and not self.held else 1

    def play(self, table: Table, move: Move, draw: Draw) -> tuple[Table, "Bus", Events]:
        if move == STOP:
            return table, replace(self, ending="stopped"), ()
        rules, ask = table.rules, self.ask(table)
        table, card, ruling = table.answer(ask, draw)
        cost = crash_cost(rules, len(self.held))
        called = Called("bus", self.rider, ask, move.name, card, ruling, cost)
        ending: Ending | None
        if called.right or called.redrawn:
            ending = "escaped" if len(called.cards) == len(route(rules)) else None
            return table, Bus(self.rider, called.cards, self.crashes, ending), (called,)
        crashes = self.crashes + 1
        ending = "let-off" if crashes == rules.bus_limit else None
        return table.scoring(self.rider, cost), Bus(self.rider, (), crashes, ending), (called,)

    def settle(self, table: Table) -> "Bus":
        return replace(self, ending="stopped") if table.players[self.rider].out else self

    def is_done(self, table: Table) -> bool:
        return self.ending is not None
