"""The deal: hands are dealt one card at a time round the table, with no questions."""

from dataclasses import dataclass

from ..deck import Deck, Draw
from ..events import Dealt, Events
from ..moves import FLIP, Move
from ..questions import Ask
from ..stage import BaseStage
from ..table import Table


@dataclass(frozen=True, slots=True)
class Deal(BaseStage):
    """Each card is a flip by the seat that gets it."""

    name = "deal"
    precedes_showdown = True
    plays_itself = True

    def turn(self, table: Table) -> int | None:
        seat = min(table.seats, key=lambda seat: len(table.players[seat].hand))
        return seat if len(table.players[seat].hand) < table.rules.hand_size else None

    def moves(self, table: Table, seat: int | None) -> tuple[Move, ...]:
        return (FLIP,)

    def next_deck(self, table: Table, ask: Ask | None) -> Deck:
        hand = table.players[self.turn(table) or 0].hand
        return table.deck if table.deck.candidates(hand) else table.deck.fresh()

    def play(
        self, table: Table, seat: int | None, move: Move, draw: Draw
    ) -> tuple[Table, "Deal", Events]:
        assert seat is not None
        player = table.players[seat]
        table, card = table.flip(draw, held=player.hand)
        player = player._replace(hand=(*player.hand, card))
        return table.with_player(seat, player), self, (Dealt(seat, card),)

    def is_done(self, table: Table) -> bool:
        return self.turn(table) is None
