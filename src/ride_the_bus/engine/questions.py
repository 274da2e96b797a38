"""The questions, their calls, and the one function that judges a card."""

from typing import Literal, NamedTuple

from .cards import HIDDEN, JACK, SUITS, Card, Cards
from .rules import Rules

# The last three have the single call "flip", and are asked only on a bus.
Question = Literal["colour", "height", "range", "suit", "have", "opening", "picture", "high-card"]

SET_SIZE = 4
_LOWEST_HIGH_CARD = 10

_CALLS: dict[Question, tuple[str, ...]] = {
    "colour": ("red", "black"),
    "height": ("higher", "lower"),
    "range": ("inside", "outside"),
    "suit": SUITS,
    "have": ("have", "new"),
    "opening": ("flip",),
    "picture": ("flip",),
    "high-card": ("flip",),
}
ALL_CALLS = (*dict.fromkeys(call for calls in _CALLS.values() for call in calls), "same")

# The calls that an equal rank makes right, by the value of `tie` or `edge`. None is a redraw.
_WINNERS_ON_EQUAL: dict[str, tuple[str, ...] | None] = {
    "lose": (),
    "wrong": (),
    "inside": ("inside",),
    "outside": ("outside",),
    "either": ("inside", "outside"),
    "higher": ("higher",),
    "same": ("same",),
    "redraw": None,
}


class Ask(NamedTuple):
    """A question, put to a player whose set holds these cards so far."""

    question: Question
    held: Cards
    rules: Rules

    @property
    def is_hidden(self) -> bool:
        return HIDDEN in self.held

    @property
    def on_equal(self) -> str | None:
        """The value of the house rule that settles an equal rank, if this question can meet one."""
        if self.question == "height":
            return self.rules.tie
        return self.rules.edge if self.question == "range" else None

    @property
    def calls(self) -> tuple[str, ...]:
        calls = _CALLS[self.question]
        return (*calls, "same") if self.on_equal == "same" else calls

    @property
    def is_flip(self) -> bool:
        """Whether there is nothing to call, and the card is only turned."""
        return self.calls == ("flip",)

    @property
    def marks(self) -> Cards:
        """The held cards whose ranks the new card is measured against."""
        if self.question == "height":
            return self.held[-1:]
        return self.held[:2] if self.question == "range" else ()


class Ruling(NamedTuple):
    """What a card turned out to be, and which calls that makes right (None: it is redrawn)."""

    fact: str
    winners: tuple[str, ...] | None


_PLAINLY = {call: Ruling(call, (call,)) for call in ALL_CALLS}


def four_questions(rules: Rules) -> tuple[Question, ...]:
    return ("colour", "height", "range", rules.fourth)


def next_question(held: Cards, rules: Rules) -> Ask:
    """Whichever of the four questions follows these cards."""
    return Ask(four_questions(rules)[len(held)], held, rules)


def judge(ask: Ask, card: Card) -> Ruling:
    """Verdicts, odds, advice, computers and the solver all count with this."""
    question, held, rules = ask
    match question:
        case "colour":
            return _PLAINLY[card.colour]
        case "height":
            new, old = rules.height(card.rank), rules.height(held[-1].rank)
            if new == old:
                return Ruling("tie", _WINNERS_ON_EQUAL[rules.tie])
            return _PLAINLY["higher" if new > old else "lower"]
        case "range":
            new = rules.height(card.rank)
            first, second = rules.height(held[0].rank), rules.height(held[1].rank)
            if new in (first, second):
                return Ruling("edge", _WINNERS_ON_EQUAL[rules.edge])
            return _PLAINLY["inside" if (first < new) != (second < new) else "outside"]
        case "suit":
            return _PLAINLY[card.suit]
        case "have":
            return _PLAINLY["have" if any(card.suit == old.suit for old in held) else "new"]
        case "opening":
            return Ruling("opening", ("flip",))
        case "picture":
            return Ruling("picture", ()) if card.rank >= JACK else Ruling("number", ("flip",))
        case "high-card":
            is_high = card.rank >= _LOWEST_HIGH_CARD
            return Ruling("high-card", ()) if is_high else Ruling("low-card", ("flip",))
