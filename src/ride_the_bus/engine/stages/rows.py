"""Two rows: a match in the first row is taken, and a match in the second is given away."""

from dataclasses import dataclass

from ..board import BoardStage
from ..deck import Draw
from ..events import Events, Gave, RowFlipped, Took
from ..moves import FLIP, Move
from ..table import Table


@dataclass(frozen=True, slots=True)
class Rows(BoardStage):
    """The board's cards are turned in pairs: a take card, then a give card. Hands stay whole."""

    name = "rows"
    can_be_at_once = True

    def turn(self, table: Table) -> int | None:
        return next(iter(self.choosers(table)), None)

    def choosers(self, table: Table) -> tuple[int, ...]:
        return tuple([seat for seat in table.seats if table.players[seat].owed])

    def step(self, table: Table) -> tuple[int, bool]:
        return len(self.board.cards), bool(self.choosers(table))

    def moves(self, table: Table, seat: int | None) -> tuple[Move, ...]:
        return (FLIP,) if seat is None else table.gives_from(seat)

    def stake(self, table: Table, seat: int | None) -> int:
        return 0 if seat is None else table.players[seat].owed

    def gift(self, table: Table, seat: int | None) -> int:
        if seat is None:
            return 0
        return self.board.value * len(self.board.matches(table.players[seat].hand))

    def play(
        self, table: Table, seat: int | None, move: Move, draw: Draw
    ) -> tuple[Table, "Rows", Events]:
        if seat is None:
            table, board = self.board.flip(table, draw)
            stage = Rows(board)
            table, events = stage._match_hands(table)
            return table, stage, events
        assert move.seat is not None
        owed = self.stake(table, seat)
        gave = Gave(seat, move.seat, move.amount or owed, None)
        return table.giving(seat, gave.to, gave.amount, owed), self, (gave,)

    def _match_hands(self, table: Table) -> tuple[Table, Events]:
        """Whoever holds the newest card's rank takes its value now, or has it to give."""
        card, value = self.board.cards[-1], self.board.value
        held = {seat: self.board.matches(table.players[seat].hand) for seat in table.seats}
        holders = tuple(seat for seat, matches in held.items() if matches)
        is_take_card = len(self.board.cards) % 2 == 1
        if is_take_card:
            takes = [Took(seat, self.gift(table, seat), held[seat]) for seat in holders]
            for take in takes:
                table = table.scoring(take.seat, take.amount)
            return table, (RowFlipped(card, value, "take", holders), *takes)
        for seat in holders:
            table = table.with_player(
                seat, table.players[seat]._replace(owed=self.gift(table, seat))
            )
        return table, (RowFlipped(card, value, "give", holders),)

    def is_done(self, table: Table) -> bool:
        return self.board.is_turned and not self.choosers(table)
