"""The question that follows some cards, as a person types them."""

from collections.abc import Iterable

from ..engine.cards import Cards, parse_card
from ..engine.errors import BadInput
from ..engine.questions import SET_SIZE, Ask, judge, next_question
from ..engine.rules import Rules


def ask_after(typed: Iterable[object], rules: Rules) -> Ask:
    """Each text is one card or several, with commas or spaces between them."""
    held: Cards = ()
    for card in (parse_card(word) for text in typed for word in _words(text)):
        if card in held:
            raise BadInput("{card} is there twice. A set holds each card once.", card=card)
        if len(held) == SET_SIZE - 1:
            raise BadInput("No question follows a fourth card. Give one, two or three cards.")
        if judge(next_question(held, rules), card).winners is None:
            raise BadInput("{card} would be redrawn under these rules. Leave it out.", card=card)
        held += (card,)
    return next_question(held, rules)


def _words(text: object) -> Iterable[object]:
    return text.replace(",", " ").split() if isinstance(text, str) else [text]
