from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from ride_the_bus.analysis.higher_lower import right_in_a_row
from ride_the_bus.engine.cards import RANKS
from ride_the_bus.engine.rules import Rules


def dealt_card_by_card(calls, tie, look_ahead):
    @cache
    def chance(seen, last):
        if len(seen) > calls:
            return 1
        left = Counter(dict.fromkeys(RANKS, 4)) - Counter(seen)
        sides = [[r for r in left if r > last], [r for r in left if r < last]]
        if not look_ahead:
            sides = [max(sides, key=lambda side: sum(left[rank] for rank in side))]
        best = max(sum(left[r] * chance(tuple(sorted((*seen, r))), r) for r in s) for s in sides)
        return Fraction(best, left.total() - (left[last] if tie == "redraw" else 0))

    return Fraction(sum(chance((rank,), rank) for rank in RANKS), len(RANKS))


@pytest.mark.parametrize("tie", ["lose", "same", "redraw"])
@pytest.mark.parametrize("calls", [0, 1, 2, 4])
def test_it_equals_dealing_the_row_card_by_card(calls, tie):
    assert right_in_a_row(calls, Rules(tie=tie)) == dealt_card_by_card(calls, tie, look_ahead=False)


def test_looking_ahead_gains_nothing_on_the_presets_row():
    assert right_in_a_row(5, Rules()) == dealt_card_by_card(5, "lose", look_ahead=True)


@pytest.mark.parametrize(("tie", "optimum"), [("lose", 0.027751649191), ("redraw", 0.051407406506)])
def test_the_longest_row_is_just_short_of_the_optimum(tie, optimum):
    """The optimum is the card-by-card search with look-ahead, over six million positions."""
    assert 0 < optimum - right_in_a_row(10, Rules(tie=tie)) < 2e-6
