"""The exact chance of a row of higher-or-lower calls, with every card of the trip counted.

The rider makes the call with the best odds, which is never "same". When the other two are level
the rider calls toward the middle rank, and "higher" on it.

Dealing the row card by card would meet millions of different sets. So it is filled in rank by
rank instead, lowest first. All that then matters is which places are taken, for those hold
lower cards and the empty ones will hold higher. A set of places is a bit mask.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from math import lcm, perm, prod

from ..engine.cards import ALL_CARDS, RANKS, SUITS, Card
from ..engine.odds import set_odds
from ..engine.questions import Ask, judge
from ..engine.rules import Rules

_Places = tuple[int, ...]


def right_in_a_row(calls: int, rules: Rules) -> Fraction:
    """The chance that this many calls after the opening card are all right."""
    ace, twin = ALL_CARDS[-2:]
    on_a_tie = judge(Ask("height", (ace,), rules), twin).winners
    if on_a_tie == ("higher",):
        return _right_in_a_row_with_ties_higher(calls)
    return _right_in_a_row(calls, on_a_tie is not None)


@cache
def _right_in_a_row_with_ties_higher(calls: int) -> Fraction:
    """The high ranks no longer mirror the low ones, and level odds are called "higher"."""
    row = range(2 ** (calls + 1))

    @cache
    def open_places(lean: int) -> list[int]:
        return [_open_with_ties_higher(calls, lower, lean) for lower in row]

    @cache
    def placings(free: int) -> list[tuple[int, int]]:
        """Where cards of one rank can lie among these places, and in how many orders."""
        bits = [1 << place for place in range(calls + 1) if free >> place & 1]
        counts = range(len(SUITS) + 1)
        return [(sum(at), perm(len(SUITS), n)) for n in counts for at in combinations(bits, n)]

    ways = [1] + [0] * row[-1]
    for below in range(0, len(ALL_CARDS), len(SUITS)):
        before, ways = ways, [0] * len(row)
        lean = min(max(2 * below - (len(ALL_CARDS) - 1), -calls), calls)
        for lower, (count, free) in enumerate(zip(before, open_places(lean), strict=True)):
            for taken, orders in placings(free) if count else ():
                ways[lower | taken] += count * orders
    return Fraction(ways[-1], perm(len(ALL_CARDS), calls + 1))


def _open_with_ties_higher(calls: int, lower: int, lean: int) -> int:
    """The empty places at which a card of the next rank makes the right call."""
    free = ~lower & 1 << calls
    for place in range(calls):
        is_taken, lower_follows = lower >> place & 1, lower >> (place + 1) & 1
        if not is_taken and (lean > 0) == lower_follows:
            free |= 1 << place
        lean += -1 if is_taken else 1
    return free


@cache
def _right_in_a_row(calls: int, ties_count: bool) -> Fraction:
    weights, certain = _weights(calls, ties_count)

    @cache
    def layouts(lean: int) -> list[tuple[int, int, list[int]]]:
        """Where one rank can lie, with what weight, and where the lower cards then can."""
        return [
            (sum(1 << place for place in places), weight, _lower_places(calls, places, lean))
            for places, weight in weights.items()
        ]

    *low_ranks, middle_rank = _leans()
    ways = [1] + [0] * (2 ** (calls + 1) - 1)
    for lean in low_ranks:
        before, ways = ways, [0] * len(ways)
        # A lean that the row is too short to overturn is as good as any other such.
        for mask, weight, lowers in layouts(max(lean, 1 - calls)):
            for lower in lowers:
                if count := before[lower]:
                    ways[lower | mask] += count * weight
    # The high ranks mirror the low ones, and take whatever places are left.
    row = len(ways) - 1
    chance = sum(
        weight * sum(ways[lower] * ways[row ^ mask ^ lower] for lower in lowers)
        for mask, weight, lowers in layouts(middle_rank)
    )
    return Fraction(chance, certain)


@cache
def _leans() -> list[int]:
    """From the lowest rank to the middle one: the cards for "lower" less those for "higher"."""
    odds = (set_odds(Ask("height", (Card(rank, "hearts"),), Rules())) for rank in RANKS)
    leans = sorted(each["lower"].wins - each["higher"].wins for each in odds)
    return [lean for lean in leans if lean <= 0]


def _placings(calls: int) -> Iterator[_Places]:
    """Where the cards of one rank can lie. Side by side, the second was a miss or was redrawn."""
    for count in range(len(SUITS) + 1):
        for places in combinations(range(calls + 1), count):
            if all(right - left > 1 for left, right in pairwise(places)):
                yield places


def _weights(calls: int, ties_count: bool) -> tuple[dict[_Places, int], int]:
    """Each placing's share in the chance of a row, and what a certain row would come to.

    A card brings the suits left for it, over the number of cards that could follow it.
    """

    def followers(place: int, twins: int) -> int:
        if place == calls:
            return 1
        redrawn = 0 if ties_count else len(SUITS) - 1 - twins
        return len(ALL_CARDS) - 1 - place - redrawn

    scales = [lcm(*(followers(place, n) for n in range(len(SUITS)))) for place in range(calls + 1)]
    weights = {
        places: prod(
            (len(SUITS) - twins) * scales[place] // followers(place, twins)
            for twins, place in enumerate(places)
        )
        for places in _placings(calls)
    }
    return weights, len(ALL_CARDS) * prod(scales)


def _lower_places(calls: int, places: _Places, lean: int) -> list[int]:
    """Every way to lay the lower cards around these places so that their calls come right."""
    masks = [0]
    for place in range(calls + 1):
        bit = 1 << place
        if place - 1 in places:
            # Each lower card seen tilts the call toward "higher", each higher one toward "lower".
            seen = place - 1 - places.index(place - 1)
            level = (lean + seen) / 2
            masks = [mask | bit if mask.bit_count() < level else mask for mask in masks]
        elif place not in places:
            masks += [mask | bit for mask in masks]
    return masks
