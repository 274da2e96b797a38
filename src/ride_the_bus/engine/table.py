"""What every stage plays on: the rules, the players and the deck."""

from typing import NamedTuple

from .cards import Card, Cards
from .deck import Deck, Draw
from .moves import GIVES, Move
from .players import Player
from .questions import Ask, Ruling, judge
from .rules import Rules


class Table(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    deck: Deck = Deck()

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats of those who have not left."""
        return tuple([seat for seat, player in enumerate(self.players) if not player.out])

    def laying(self, seat: int, card: Card) -> "Table":
        player = self.players[seat]
        hand = tuple(other for other in player.hand if other != card)
        return self.with_player(seat, player._replace(hand=hand))

    def seat_after(self, seat: int) -> int:
        """The next player round the table."""
        seats = self.seats
        return next((other for other in seats if other > seat), seats[0])

    def gives_from(self, giver: int) -> tuple[Move, ...]:
        return tuple([GIVES[seat] for seat in self.seats if seat != giver])

    def with_player(self, seat: int, player: Player) -> "Table":
        players = (*self.players[:seat], player, *self.players[seat + 1 :])
        return Table(self.rules, players, self.deck)

    def with_deck(self, deck: Deck) -> "Table":
        return Table(self.rules, self.players, deck)

    def scoring(self, seat: int, points: int) -> "Table":
        player = self.players[seat]
        return self.with_player(seat, player._replace(score=player.score + points))

    def giving(self, seat: int, to: int, amount: int, owed: int) -> "Table":
        """Hand out part or all of what is owed."""
        giver = self.players[seat]._replace(owed=owed - amount)
        return self.with_player(seat, giver).scoring(to, amount)

    def flip(self, draw: Draw, held: Cards = ()) -> tuple["Table", Card]:
        """Turn a card that answers no question. It is none of the `held` cards."""
        card = draw(self.deck.candidates(held))
        return self.with_deck(self.deck.without(card)), card

    def answer(self, ask: Ask, draw: Draw) -> tuple["Table", Card, Ruling]:
        """Turn the card that answers a question. One that is redrawn stays in the deck."""
        card = draw(self.deck.candidates(ask.held))
        ruling = judge(ask, card)
        table = self if ruling.winners is None else self.with_deck(self.deck.without(card))
        return table, card, ruling
