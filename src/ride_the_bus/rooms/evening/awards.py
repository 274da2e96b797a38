"""The evening's awards. Each goes to a person with the best figure, if that is good enough."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ..model import Person
from ..play.back_seat import evening_tally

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


class _Terms(NamedTuple):
    figure: Callable[[Person], int]
    earned_from: int
    lowest_wins: bool = False


def _right_from_the_back_seat(person: Person) -> int:
    """Only those who were right more often than wrong can win it."""
    calls, right = evening_tally(person)
    return right if 2 * right > calls else 0


# The rarest come first, as someone who is best at two things gets only the first.
_TERMS: dict[Kind, _Terms] = {
    "jackpot": _Terms(lambda person: person.feats.jackpots, 1),
    "escape": _Terms(lambda person: person.feats.clean_escapes, 1),
    # A suit is never less likely than 20%, and calling one takes no courage.
    "boldest": _Terms(lambda person: person.feats.longest_shot, 19, lowest_wins=True),
    "liar": _Terms(lambda person: person.feats.bluffs_believed, 2),
    "inspector": _Terms(lambda person: person.feats.bluffs_caught, 2),
    "season-ticket": _Terms(lambda person: person.feats.rides, 2),
    "back-seat": _Terms(_right_from_the_back_seat, 3),
    "streak": _Terms(lambda person: person.feats.streak, 6),
    "generous": _Terms(lambda person: person.feats.given, 10),
    "unluckiest": _Terms(lambda person: person.feats.surest_miss, 80),
}


def awards(standings: Sequence[Person]) -> list[Award]:
    """No award passes to a runner-up. Among equals, whoever stands lowest gets it."""
    people = [person for person in reversed(standings) if person.device]
    given: dict[int, Award] = {}
    for kind, (figure, earned_from, lowest_wins) in _TERMS.items():
        best = (min if lowest_wins else max)([earned_from, *map(figure, people)])
        if winner := next((m for m in people if figure(m) == best and m.id not in given), None):
            given[winner.id] = Award(kind, winner, best)
    return list(given.values())
