"""The evening's awards. Each goes to a person with the best figure, if that is good enough."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ..model import Person, Totals
from .standings import Standing

Kind = Literal[
    "jackpot",
    "liar",
    "inspector",
    "escape",
    "boldest",
    "season-ticket",
    "back-seat",
    "streak",
    "generous",
    "unluckiest",
]


class Award(NamedTuple):
    kind: Kind
    person: Person
    figure: int
    totals: Totals


class _Terms(NamedTuple):
    """What an award measures, and how good that figure has to be to earn it."""

    figure: Callable[[Totals], int]
    earned_from: int
    lowest_wins: bool = False


def _right_from_the_back_seat(totals: Totals) -> int:
    """Only those who were right more often than wrong can win it."""
    guesses = totals.guesses
    return guesses.right if 2 * guesses.right > guesses.made else 0


# The rarest come first, as someone who is best at two things gets only the first.
_TERMS: dict[Kind, _Terms] = {
    "jackpot": _Terms(lambda totals: totals.feats.jackpots, 1),
    "escape": _Terms(lambda totals: totals.feats.clean_escapes, 1),
    # In percent. Calling a suit has a chance of 20% or more, and is too ordinary to earn this.
    "boldest": _Terms(lambda totals: totals.feats.longest_shot, 19, lowest_wins=True),
    "liar": _Terms(lambda totals: totals.feats.bluffs_believed, 2),
    "inspector": _Terms(lambda totals: totals.feats.bluffs_caught, 2),
    "season-ticket": _Terms(lambda totals: totals.feats.rides, 2),
    "back-seat": _Terms(_right_from_the_back_seat, 3),
    "streak": _Terms(lambda totals: totals.feats.streak, 6),
    "generous": _Terms(lambda totals: totals.feats.given, 10),
    "unluckiest": _Terms(lambda totals: totals.feats.surest_miss, 80),
}


def awards(standings: Sequence[Standing]) -> list[Award]:
    """The awards that were earned, at most one for each human.

    A tie goes to whoever is lowest in the standings. If the best person already has an award, this
    one is not given, and does not pass to the runner-up.
    """
    humans = [each for each in reversed(standings) if not each.person.is_computer]
    given: dict[int, Award] = {}
    for kind, (figure, earned_from, lowest_wins) in _TERMS.items():
        figures = [figure(each.totals) for each in humans]
        best = (min if lowest_wins else max)([earned_from, *figures])
        equals = (each for each in humans if figure(each.totals) == best)
        if winner := next((each for each in equals if each.person.id not in given), None):
            given[winner.person.id] = Award(kind, winner.person, best, winner.totals)
    return list(given.values())
