"""The deck. It has no order, so there is no next card until a `Draw` picks one."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from .cards import ALL_CARDS, Card, Cards
from .questions import Ask, judge

Draw = Callable[[Cards], Card]
"""Picks one of the cards that may come: at random in play, from the log in a replay."""


def no_draw(candidates: Cards) -> NoReturn:
    raise AssertionError("this move turns no card")


class Deck(NamedTuple):
    """`cards` stays sorted, so that a seeded draw repeats. `number` counts the decks opened."""

    cards: Cards = ALL_CARDS
    number: int = 1

    def ready_for(self, ask: Ask | None, needs: int = 1) -> "Deck":
        """This deck, or the fresh one that replaces it before the next card is turned."""
        if len(self.cards) >= needs:
            for card in self.cards:
                if ask is None or (card not in ask.held and judge(ask, card).winners is not None):
                    return self
        return self.fresh()

    def fresh(self) -> "Deck":
        return Deck(ALL_CARDS, self.number + 1)

    def candidates(self, held: Cards) -> Cards:
        """The cards that may join a set. Only a later deck can hold the set's own cards again."""
        if self.number == 1 or not held:
            return self.cards
        return tuple([card for card in self.cards if card not in held])

    def without(self, card: Card) -> "Deck":
        at = self.cards.index(card, bisect_left(self.cards, card))
        return Deck(self.cards[:at] + self.cards[at + 1 :], self.number)
