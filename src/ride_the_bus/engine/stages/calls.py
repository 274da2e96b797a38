"""The calls: everyone answers all four questions, and keeps the cards as a hand."""

from dataclasses import dataclass

from ..deck import Draw
from ..events import Called, Events, Gave
from ..moves import Move
from ..questions import SET_SIZE, Ask, next_question
from ..rules import Rules
from ..stage import BaseStage
from ..table import Table


def penalty(rules: Rules, cards_held: int) -> int:
    """What a miss costs with this many cards already in the set."""
    return cards_held + 1 if rules.penalties == "rising" else 1


@dataclass(frozen=True, slots=True)
class Calls(BaseStage):
    """`owed` is a right call whose penalty has yet to be given away."""

    name = "calls"
    owed: Called | None = None

    def turn(self, table: Table) -> int | None:
        if self.owed:
            return self.owed.seat
        dealt = [SET_SIZE if player.out else len(player.hand) for player in table.players]
        fewest = min(dealt)
        if fewest == SET_SIZE:
            return None
        if table.rules.order == "rounds":
            return dealt.index(fewest)
        return next(seat for seat, count in enumerate(dealt) if count < SET_SIZE)

    def ask(self, table: Table) -> Ask | None:
        seat = self.turn(table)
        if self.owed or seat is None:
            return None
        return next_question(table.players[seat].hand, table.rules)

    def moves(self, table: Table) -> tuple[Move, ...]:
        return table.gives_from(self.owed.seat) if self.owed else BaseStage.moves(self, table)

    def cards_needed(self, table: Table) -> int:
        by_player = table.rules.order == "players"
        return SET_SIZE if by_player and (ask := self.ask(table)) and not ask.held else 1

    def play(self, table: Table, move: Move, draw: Draw) -> tuple[Table, "Calls", Events]:
        if self.owed:
            assert move.seat is not None
            gave = Gave(self.owed.seat, move.seat, self.owed.stake, None)
            return table.scoring(gave.to, gave.amount), Calls(), (gave,)

        seat = self.turn(table)
        assert seat is not None
        ask = next_question(table.players[seat].hand, table.rules)
        table, card, ruling = table.answer(ask, draw)
        stake = penalty(table.rules, len(ask.held))
        called = Called("calls", seat, ask, move.name, card, ruling, stake)
        if called.redrawn:
            return table, self, (called,)
        player = table.players[seat]
        player = player._replace(
            score=player.score + (0 if called.right else stake),
            hand=called.cards,
            answers=(*player.answers, called.right),
        )
        owed = called if called.right and table.rules.give else None
        return table.with_player(seat, player), Calls(owed), (called,)

    def settle(self, table: Table) -> "Calls":
        return Calls() if self.owed and table.players[self.owed.seat].out else self

    def is_done(self, table: Table) -> bool:
        return self.turn(table) is None
