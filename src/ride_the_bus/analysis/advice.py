"""What to call after some cards: each call's odds, its worth in Hop Off, and the best."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, NotRequired, TypedDict

from ..engine.odds import Odds, set_odds
from ..engine.questions import Ask
from ..engine.stakes import pot
from .hop_off import worth_of_moves
from .solver import solve


class CallOdds(TypedDict):
    move: str
    wins: int
    of: int
    worth: NotRequired[str]
    """In Hop Off, the trip's exact points with best play after this call, as a fraction."""


class Advice(NamedTuple):
    odds: Mapping[str, Odds]
    best: tuple[str, ...]
    """The best calls, or in Hop Off perhaps "bank"."""
    worth: Mapping[str, Fraction]
    """What each move scores on average, banking included. Empty unless the game is Hop Off."""
    pot: int | None
    """What banking keeps. None unless the game is Hop Off."""

    def as_json(self) -> list[CallOdds]:
        calls = [CallOdds(move=call, wins=wins, of=of) for call, (wins, of) in self.odds.items()]
        for call in calls if self.worth else ():
            call["worth"] = str(self.worth[call["move"]])
        return calls


def advise(ask: Ask) -> Advice:
    _, held, rules = ask
    odds, best = set_odds(ask), solve(rules).best_moves(ask)
    if rules.kind.course != "trips":
        return Advice(odds, best, {}, None)
    return Advice(odds, best, worth_of_moves(held, rules), pot(rules, len(held)))
