"""What the stages of the bus have in common: who is aboard, and what a crash does."""

from dataclasses import dataclass, replace
from typing import Self

from .events import Ending, Events, SharedCrash
from .moves import STOP, Move
from .stage import BaseStage
from .table import Table


@dataclass(frozen=True, slots=True)
class Ride(BaseStage):
    name = "bus"
    rider: int
    co_driver: int | None = None
    crashes: int = 0
    ending: Ending | None = None

    def turn(self, table: Table) -> int:
        return self.rider

    def moves(self, table: Table, seat: int | None) -> tuple[Move, ...]:
        calls = BaseStage.moves(self, table, seat)
        return (*calls, STOP) if table.rules.bus_limit is None else calls

    def crash(self, table: Table, cost: int) -> tuple[Table, Self, Events]:
        """The rider pays, and so does a co-driver who is still at the table."""
        crashes = self.crashes + 1
        ending: Ending | None = "let-off" if crashes == table.rules.bus_limit else None
        table, ride = table.scoring(self.rider, cost), replace(self, crashes=crashes, ending=ending)
        if self.co_driver is None or table.players[self.co_driver].out:
            return table, ride, ()
        shared = SharedCrash(self.co_driver, cost, self.rider)
        return table.scoring(self.co_driver, cost), ride, (shared,)

    def settle(self, table: Table) -> Self:
        return replace(self, ending="stopped") if table.players[self.rider].out else self

    def is_done(self, table: Table) -> bool:
        return self.ending is not None
