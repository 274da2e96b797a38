"""A finished daily ride, trip by trip, beside what best play did with the same cards."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.cards import Card, Cards
from ..engine.daily import DAILY_RULES, daily_card
from ..engine.questions import SET_SIZE, judge, next_question
from ..engine.stakes import pot
from .hop_off import best_moves, cost_of


class Step(NamedTuple):
    move: str
    card: Card | None
    """The card that answered a call. Banking turns no card."""
    is_right: bool
    is_best: bool


class Trip(NamedTuple):
    steps: tuple[Step, ...]
    points: int

    @property
    def choices(self) -> tuple[Step, ...]:
        """The colour is a coin toss, and so no choice."""
        return self.steps[1:]


class Review(NamedTuple):
    played: Trip
    best: Trip
    """Where calls are equally good, best play makes the player's own."""


def review(day: str, moves: Sequence[str]) -> list[Review]:
    """`moves` are all those of that day's ride, in order."""
    reviews = []
    for number in range(1, DAILY_RULES.trips + 1):
        played = _trip(day, number, moves, plays_best=False)
        own, moves = moves[: len(played.steps)], moves[len(played.steps) :]
        reviews.append(Review(played, _trip(day, number, own, plays_best=True)))
    return reviews


def _trip(day: str, number: int, moves: Sequence[str], *, plays_best: bool) -> Trip:
    held: Cards = ()
    steps: list[Step] = []
    while len(held) < SET_SIZE:
        best = best_moves(held, DAILY_RULES)
        move = moves[len(held)] if len(held) < len(moves) else best[0]
        if plays_best and cost_of(move, held, DAILY_RULES):
            move = best[0]
        is_best = not cost_of(move, held, DAILY_RULES)
        if move == "bank":
            steps.append(Step(move, None, True, is_best))
            break
        card = daily_card(day, number, held)
        is_right = move in (judge(next_question(held, DAILY_RULES), card).winners or ())
        steps.append(Step(move, card, is_right, is_best))
        if not is_right:
            return Trip(tuple(steps), 0)
        held += (card,)
    return Trip(tuple(steps), pot(DAILY_RULES, len(held)))
