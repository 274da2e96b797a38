"""The evening's awards. Each goes to a person with the best figure, if that is good enough."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from .back_seat import evening_tally
from .room import Member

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
    member: Member
    figure: int


class _Terms(NamedTuple):
    figure: Callable[[Member], int]
    earned_from: int
    lowest_wins: bool = False


def _right_from_the_back_seat(member: Member) -> int:
    """Only those who were right more often than wrong can win it."""
    calls, right = evening_tally(member)
    return right if 2 * right > calls else 0


# The rarest come first, as someone who is best at two things gets only the first.
_TERMS: dict[Kind, _Terms] = {
    "jackpot": _Terms(lambda member: member.feats.jackpots, 1),
    "escape": _Terms(lambda member: member.feats.clean_escapes, 1),
    # A suit is never less likely than 20%, and calling one takes no courage.
    "boldest": _Terms(lambda member: member.feats.longest_shot, 19, lowest_wins=True),
    "liar": _Terms(lambda member: member.feats.bluffs_believed, 2),
    "inspector": _Terms(lambda member: member.feats.bluffs_caught, 2),
    "season-ticket": _Terms(lambda member: member.feats.rides, 2),
    "back-seat": _Terms(_right_from_the_back_seat, 3),
    "streak": _Terms(lambda member: member.feats.streak, 6),
    "generous": _Terms(lambda member: member.feats.given, 10),
    "unluckiest": _Terms(lambda member: member.feats.surest_miss, 80),
}


def awards(standings: Sequence[Member]) -> list[Award]:
    """No award passes to a runner-up. Among equals, whoever stands lowest gets it."""
    people = [member for member in reversed(standings) if member.device]
    given: dict[int, Award] = {}
    for kind, (figure, earned_from, lowest_wins) in _TERMS.items():
        best = (min if lowest_wins else max)([earned_from, *map(figure, people)])
        if winner := next((m for m in people if figure(m) == best and m.id not in given), None):
            given[winner.id] = Award(kind, winner, best)
    return list(given.values())
