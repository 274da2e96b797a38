"""The calls: everyone answers the questions, right or wrong, and keeps the cards as a hand."""

from dataclasses import dataclass

from ..deck import Deck, Draw
from ..events import Called, Events, Gave
from ..moves import Move
from ..questions import SET_SIZE, Ask, next_question
from ..stage import BaseStage
from ..stakes import penalty
from ..table import Table


@dataclass(frozen=True, slots=True)
class Calls(BaseStage):
    name = "calls"
    can_be_at_once = True
    precedes_showdown = True

    def turn(self, table: Table) -> int | None:
        choosers = self.choosers(table)
        return choosers[0] if choosers else None

    def choosers(self, table: Table) -> tuple[int, ...]:
        order, owing, dealt = table.rules.order, [], {}
        for seat, player in enumerate(table.players):
            if not player.out:
                dealt[seat] = len(player.hand)
                if player.owed:
                    owing.append(seat)
        fewest = min(dealt.values())
        if owing and (order != "together" or fewest == max(dealt.values())):
            return tuple(owing)
        asked = table.rules.questions_asked
        most_to_call = min(asked - 1, asked if order == "players" else fewest)
        return tuple([seat for seat, cards in dealt.items() if cards <= most_to_call])

    def step(self, table: Table) -> tuple[int, bool]:
        player = table.players[self.turn(table) or 0]
        return len(player.hand), player.owed > 0

    def ask(self, table: Table, seat: int | None) -> Ask | None:
        if seat is None or table.players[seat].owed:
            return None
        return next_question(table.players[seat].hand, table.rules)

    def moves(self, table: Table, seat: int | None) -> tuple[Move, ...]:
        if seat is not None and table.players[seat].owed:
            return table.gives_from(seat)
        return BaseStage.moves(self, table, seat)

    def stake(self, table: Table, seat: int | None) -> int:
        assert seat is not None
        player = table.players[seat]
        return player.owed or penalty(table.rules, len(player.hand))

    def gift(self, table: Table, seat: int | None) -> int:
        player = table.players[seat or 0]
        return penalty(table.rules, len(player.hand) - 1) if player.owed else 0

    def next_up(self, table: Table) -> int | None:
        after = table.seat_after(self.turn(table) or 0)
        return after if len(table.players[after].hand) < table.rules.questions_asked else None

    def takes_newcomers(self, table: Table) -> bool:
        return table.rules.order == "players"

    def next_deck(self, table: Table, ask: Ask | None) -> Deck:
        opens_a_set = table.rules.order == "players" and ask is not None and not ask.held
        return table.deck.ready_for(ask, SET_SIZE if opens_a_set else 1)

    def play(
        self, table: Table, seat: int | None, move: Move, draw: Draw
    ) -> tuple[Table, "Calls", Events]:
        assert seat is not None
        player, stake = table.players[seat], self.stake(table, seat)
        if move.seat is not None:
            gave = Gave(seat, move.seat, move.amount or stake, None)
            return table.giving(seat, gave.to, gave.amount, stake), self, (gave,)

        ask = next_question(player.hand, table.rules)
        table, card, ruling = table.answer(ask, draw)
        called = Called("calls", seat, ask, move.name, card, ruling, stake)
        if called.redrawn:
            return table, self, (called,)
        player = player._replace(
            score=player.score + (0 if called.right else stake),
            hand=called.cards,
            answers=(*player.answers, called.right),
            owed=stake if called.right and table.rules.give else 0,
        )
        return table.with_player(seat, player), self, (called,)

    def is_done(self, table: Table) -> bool:
        return self.turn(table) is None
