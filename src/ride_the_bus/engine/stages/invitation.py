"""Before the bus's first card, the rider invites a co-driver to share every crash."""

from dataclasses import dataclass

from ..deck import Draw
from ..events import Events, Invited
from ..moves import INVITES, Move
from ..ride import Ride
from ..table import Table


@dataclass(frozen=True, slots=True)
class Invitation(Ride):
    def moves(self, table: Table, seat: int | None) -> tuple[Move, ...]:
        return tuple([INVITES[other] for other in table.seats if other != self.rider])

    def play(
        self, table: Table, seat: int | None, move: Move, draw: Draw
    ) -> tuple[Table, "Invitation", Events]:
        assert move.seat is not None
        return table, Invitation(self.rider, move.seat), (Invited(self.rider, move.seat),)

    def is_done(self, table: Table) -> bool:
        """The invitation lapses when nobody else is left at the table."""
        return self.ending is not None or self.co_driver is not None or len(table.seats) < 2
