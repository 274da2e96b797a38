"""The pyramid: lay your matches and give their value away, to end with the fewest cards."""

from dataclasses import dataclass

from ..board import BoardStage
from ..deck import Draw
from ..events import Events, Gave, Kept, PyramidFlipped
from ..moves import FLIP, KEEP, Move
from ..table import Table


@dataclass(frozen=True, slots=True)
class Pyramid(BoardStage):
    """`choosing` are the seats that have yet to give or keep for the card just turned."""

    name = "pyramid"
    can_be_at_once = True
    choosing: tuple[int, ...] = ()

    def turn(self, table: Table) -> int | None:
        return self.choosing[0] if self.choosing else None

    def moves(self, table: Table, seat: int | None) -> tuple[Move, ...]:
        if seat is None:
            return (FLIP,)
        gives = table.gives_from(seat)
        return gives if table.players[seat].owed else (*gives, KEEP)

    def stake(self, table: Table, seat: int | None) -> int:
        return 0 if seat is None else table.players[seat].owed or self.board.value

    def gift(self, table: Table, seat: int | None) -> int:
        return 0 if seat is None else self.board.value

    def choosers(self, table: Table) -> tuple[int, ...]:
        return self.choosing

    def step(self, table: Table) -> tuple[int, bool]:
        return len(self.board.cards), bool(self.choosing)

    def play(
        self, table: Table, seat: int | None, move: Move, draw: Draw
    ) -> tuple[Table, "Pyramid", Events]:
        if seat is None:
            table, board = self.board.flip(table, draw)
            stage = Pyramid(board, table.seats).settle(table)
            return table, stage, (PyramidFlipped(board.cards[-1], board.value, stage.choosing),)

        player, owed = table.players[seat], self.stake(table, seat)
        # The card is laid with the first part of a give.
        match = None if player.owed else self.board.earliest_match(player.hand)
        if move.seat is None:
            assert match is not None
            others = tuple(other for other in self.choosing if other != seat)
            return table, Pyramid(self.board, others), (Kept(seat, match),)
        gave = Gave(seat, move.seat, move.amount or owed, match)
        table = table.laying(seat, match) if match else table
        return table.giving(seat, gave.to, gave.amount, owed), self, (gave,)

    def settle(self, table: Table) -> "Pyramid":
        def has_a_choice(seat: int) -> bool:
            player = table.players[seat]
            return not player.out and bool(player.owed or self.board.matches(player.hand))

        return Pyramid(self.board, tuple(filter(has_a_choice, self.choosing)))

    def is_done(self, table: Table) -> bool:
        return not self.choosing and self.board.is_turned
