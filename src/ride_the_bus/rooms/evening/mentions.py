"""Honourable mentions: one good thing to say on the podium about each person with no award.

Unlike an award, a mention does not compare people. It only has to be true.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..model import Person, Totals
from .awards import awards
from .standings import Standing

Kind = Literal[
    "jackpots",
    "clean-escapes",
    "long-shot",
    "bluffs-believed",
    "bluffs-caught",
    "streak",
    "back-seat",
    "points",
    "rides",
    "tickets",
    "company",
]

# In percent. Calls at better odds than this come off too often to be worth a word.
_LONG_SHOT = 33


class Mention(NamedTuple):
    kind: Kind
    person: Person
    figure: int


def mentions(standings: Sequence[Standing]) -> list[Mention]:
    """A mention for each human with no award, of different kinds where that is possible.

    Whoever is lowest in the standings is served first.
    """
    honoured = {award.person.id for award in awards(standings)}
    used: Counter[Kind] = Counter()
    found = []
    for _place, person, totals in reversed(standings):
        if person.is_computer or person.id in honoured:
            continue
        plainest: tuple[Kind, int] = (
            ("tickets", totals.tickets) if totals.tickets else ("company", len(standings) - 1)
        )
        kind, figure = min(_worth_saying(totals), key=lambda each: used[each[0]], default=plainest)
        used[kind] += 1
        found.append(Mention(kind, person, figure))
    return found


def _worth_saying(totals: Totals) -> Iterator[tuple[Kind, int]]:
    """The mentions that these totals would justify, the most remarkable first."""
    feats = totals.feats
    figures: list[tuple[Kind, int, bool]] = [
        ("jackpots", feats.jackpots, feats.jackpots > 0),
        ("clean-escapes", feats.clean_escapes, feats.clean_escapes > 0),
        ("bluffs-believed", feats.bluffs_believed, feats.bluffs_believed > 0),
        ("bluffs-caught", feats.bluffs_caught, feats.bluffs_caught > 0),
        ("streak", feats.streak, feats.streak >= 3),
        ("long-shot", feats.longest_shot, feats.longest_shot <= _LONG_SHOT),
        ("back-seat", totals.guesses.right, totals.guesses.right >= 2),
        ("points", totals.points, totals.points >= 2),
        ("rides", feats.rides, feats.rides > 0),
    ]
    return ((kind, figure) for kind, figure, is_worth_it in figures if is_worth_it)
