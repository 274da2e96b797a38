"""The question that follows some cards, as a person types them."""

from collections.abc import Iterable
from typing import NamedTuple

from ..engine.cards import Card, Cards, parse_card
from ..engine.errors import BadInput, translatable
from ..engine.questions import SET_SIZE, Ask, Ruling, judge, next_question
from ..engine.rules import Rules


class Turned(NamedTuple):
    """A card, the question that it answered, and the judge's ruling on it."""

    ask: Ask
    card: Card
    ruling: Ruling


class Position(NamedTuple):
    rules: Rules
    turned: tuple[Turned, ...] = ()

    @property
    def cards(self) -> Cards:
        return tuple(each.card for each in self.turned)

    @property
    def held(self) -> Cards:
        """The set, which leaves out any card that had to be redrawn."""
        return tuple(each.card for each in self.turned if each.ruling.winners is not None)

    @property
    def ask(self) -> Ask | None:
        """The next question, unless the set is complete."""
        return next_question(self.held, self.rules) if len(self.held) < SET_SIZE else None

    def after(self, typed: object) -> "Position":
        card, ask = parse_card(typed), self.ask
        if card in self.cards:
            raise BadInput(
                translatable("{card} is there twice. A set holds each card once."), card=card
            )
        if ask is None:
            raise BadInput(translatable("{card} is one too many. A set has four cards."), card=card)
        return self._replace(turned=(*self.turned, Turned(ask, card, judge(ask, card))))


def split_cards(text: object) -> Iterable[object]:
    """A text is one card or several, with commas or spaces between them."""
    return text.replace(",", " ").split() if isinstance(text, str) else [text]


def ask_after(typed: Iterable[object], rules: Rules) -> Ask:
    position = Position(rules)
    for word in (word for text in typed for word in split_cards(text)):
        position = position.after(word)
        if position.ask is None:
            raise BadInput("No question follows a fourth card. Give one, two or three cards.")
        if position.held != position.cards:
            card = position.cards[-1]
            raise BadInput("{card} would be redrawn under these rules. Leave it out.", card=card)
    return next_question(position.held, rules)
