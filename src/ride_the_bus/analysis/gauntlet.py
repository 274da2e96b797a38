"""The gauntlet, solved exactly, for a rider who starts on a fresh deck and never stops.

Such a ride cannot use up the deck: ten cards, and the forty that all the pictures add, are 50.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ..engine.cards import ALL_CARDS
from ..engine.stakes import gauntlet_cost


class GauntletOdds(NamedTuple):
    escapes: dict[int, Fraction]
    """The chance of escaping after each number of crashes."""
    crashes: Fraction
    cost: Fraction
    cards: Fraction
    """The last three are what a ride comes to on average."""


@cache
def gauntlet_odds(length: int, limit: int | None) -> GauntletOdds:
    """Follow every ride at once, card by card.

    Rides that have met the same cards have the same future, whatever the order. So a position
    is how many cards of each cost have been turned, and holds the number of ways to get there.
    """
    in_the_deck = Counter(gauntlet_cost(card.rank) for card in ALL_CARDS)
    positions = Counter({(0,) * len(in_the_deck): 1})
    escapes: dict[int, Fraction] = {}
    all_crashes = all_costs = all_cards = Fraction(0)
    turned, all_ways = 0, 1
    while positions:
        positions = _after_one_more_card(positions, in_the_deck)
        all_ways *= len(ALL_CARDS) - turned
        turned += 1
        for position, ways in list(positions.items()):
            crashes = turned - position[0]
            cost = sum(each * count for each, count in enumerate(position))
            has_escaped = turned == length + cost
            if has_escaped or crashes == limit:
                del positions[position]
                chance = Fraction(ways, all_ways)
                all_crashes += chance * crashes
                all_costs += chance * cost
                all_cards += chance * turned
                if has_escaped:
                    escapes[crashes] = escapes.get(crashes, 0) + chance
    return GauntletOdds(escapes, all_crashes, all_costs, all_cards)


def _after_one_more_card(
    positions: Counter[tuple[int, ...]], in_the_deck: Counter[int]
) -> Counter[tuple[int, ...]]:
    following: Counter[tuple[int, ...]] = Counter()
    for position, ways in positions.items():
        for cost, gone in enumerate(position):
            if left := in_the_deck[cost] - gone:
                following[(*position[:cost], gone + 1, *position[cost + 1 :])] += ways * left
    return following
