"""The pyramid with hidden hands: claim a match, true or not, and be believed or doubted."""

from dataclasses import dataclass
from typing import NamedTuple

from ..board import BoardStage
from ..cards import Card
from ..deck import Draw
from ..events import Answered, Claimed, Events, Passed, PyramidFlipped
from ..moves import BELIEVE, DOUBT, FLIP, KEEP, Move
from ..table import Table


class Claim(NamedTuple):
    seat: int
    to: int


@dataclass(frozen=True, slots=True)
class Bluff(BoardStage):
    """`claiming` have yet to claim or pass. A stage is public, so a claim holds no card."""

    name = "pyramid"
    can_be_at_once = True
    precedes_showdown = True
    claiming: tuple[int, ...] = ()
    claims: tuple[Claim, ...] = ()

    def turn(self, table: Table) -> int | None:
        return next(iter(self.choosers(table)), None)

    def choosers(self, table: Table) -> tuple[int, ...]:
        return self.claiming or tuple(dict.fromkeys(claim.to for claim in self.claims))

    def step(self, table: Table) -> tuple[int, bool]:
        return len(self.board.cards), bool(self.claiming)

    def moves(self, table: Table, seat: int | None) -> tuple[Move, ...]:
        if seat is None:
            return (FLIP,)
        return (*table.gives_from(seat), KEEP) if self.claiming else (BELIEVE, DOUBT)

    def stake(self, table: Table, seat: int | None) -> int:
        return 0 if seat is None else self.board.value

    def answers_to(self, table: Table, seat: int | None) -> int | None:
        claimers = (claim.seat for claim in self.claims if claim.to == seat)
        return None if self.claiming else next(claimers, None)

    def play(
        self, table: Table, seat: int | None, move: Move, draw: Draw
    ) -> tuple[Table, "Bluff", Events]:
        if seat is None:
            table, board = self.board.flip(table, draw)
            holders = tuple(at for at in table.seats if table.players[at].hand)
            flipped = PyramidFlipped(board.cards[-1], board.value, matches=())
            return table, Bluff(board, holders), (flipped,)
        if (claimer := self.answers_to(table, seat)) is not None:
            return self._answer(table, Claim(claimer, seat), doubted=move == DOUBT)
        others = tuple(other for other in self.claiming if other != seat)
        if move.seat is None:
            return table, Bluff(self.board, others, self.claims), (Passed(seat),)
        claimed = Claimed(seat, move.seat, self.board.value, self._put_forward(table, seat))
        claims = (*self.claims, Claim(seat, move.seat))
        return table, Bluff(self.board, others, claims), (claimed,)

    def _put_forward(self, table: Table, seat: int) -> Card:
        hand = table.players[seat].hand
        return self.board.earliest_match(hand) or hand[0]

    def _answer(self, table: Table, claim: Claim, doubted: bool) -> tuple[Table, "Bluff", Events]:
        card = self._put_forward(table, claim.seat)
        caught = doubted and not self.board.matches((card,))
        loser, amount = claim.seat if caught else claim.to, self.board.value * (1 + doubted)
        table = (table if caught else table.laying(claim.seat, card)).scoring(loser, amount)
        others = tuple(other for other in self.claims if other != claim)
        return (
            table,
            Bluff(self.board, (), others),
            (Answered(claim.to, claim.seat, doubted, card, loser, amount),),
        )

    def settle(self, table: Table) -> "Bluff":
        present = table.seats
        return Bluff(
            self.board,
            tuple(seat for seat in self.claiming if seat in present),
            tuple(claim for claim in self.claims if claim.seat in present and claim.to in present),
        )

    def is_done(self, table: Table) -> bool:
        return not self.choosers(table) and self.board.is_turned
