from fractions import Fraction
from functools import cache

import pytest

from benchmarks.look_ahead import perfect_trip
from ride_the_bus.analysis.higher_lower import right_in_a_row
from ride_the_bus.engine.cards import RANKS
from ride_the_bus.engine.rules import CHOICES, Rules


def dealt_card_by_card(calls, tie, look_ahead):
    def after(seen, rank):
        return 1 if len(seen) == calls else chance(tuple(sorted((*seen, rank))), rank)

    @cache
    def chance(seen, last):
        left = {rank: 4 - seen.count(rank) for rank in RANKS}
        sides = [
            [r for r in left if r > last or (r == last and tie == "higher")],
            [r for r in left if r < last],
        ]
        if not look_ahead:
            sides = [max(sides, key=lambda side: sum(left[rank] for rank in side))]
        best = max(sum(left[r] * after(seen, r) for r in side if left[r]) for side in sides)
        return Fraction(best, 52 - len(seen) - (left[last] if tie == "redraw" else 0))

    return Fraction(sum(after((), rank) for rank in RANKS), len(RANKS))


@pytest.mark.parametrize("tie", ["lose", "same", "redraw", "higher"])
@pytest.mark.parametrize("calls", [0, 1, 2, 4])
def test_it_equals_dealing_the_row_card_by_card(calls, tie):
    assert right_in_a_row(calls, Rules(tie=tie)) == dealt_card_by_card(calls, tie, look_ahead=False)


@pytest.mark.parametrize("tie", CHOICES["tie"])
def test_the_benchmarks_search_knows_every_rule_for_ties(tie):
    assert perfect_trip(3, tie) == pytest.approx(dealt_card_by_card(3, tie, look_ahead=True))


def test_looking_ahead_gains_nothing_on_the_presets_row():
    assert right_in_a_row(5, Rules()) == dealt_card_by_card(5, "lose", look_ahead=True)


@pytest.mark.parametrize(("tie", "optimum"), [("lose", 0.027751649191), ("redraw", 0.051407406506)])
def test_the_longest_row_is_just_short_of_the_optimum(tie, optimum):
    """The optimum is the card-by-card search with look-ahead, over six million positions."""
    assert 0 < optimum - right_in_a_row(10, Rules(tie=tie)) < 2e-6
