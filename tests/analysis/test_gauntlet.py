from fractions import Fraction
from functools import cache

import pytest

from ride_the_bus.analysis.recap import ride_rank
from ride_the_bus.analysis.solver import solve
from ride_the_bus.engine.rules import Rules


@cache
def ride_on(to_flip, crashes_left, deck):
    """The chance of escape and the cost, from the rulebook alone. `deck` counts cards by cost."""
    if not crashes_left or not to_flip:
        return Fraction(crashes_left > 0), Fraction(0)
    escape = total = 0
    for cost, count in enumerate(deck):
        if count:
            rest = (*deck[:cost], count - 1, *deck[cost + 1 :])
            chance, more = ride_on(to_flip - 1 + cost, crashes_left - bool(cost), rest)
            escape += chance * count / sum(deck)
            total += (cost + more) * count / sum(deck)
    return escape, total


@pytest.mark.parametrize(("length", "limit"), [(3, 3), (4, 3), (5, 5), (10, 5)])
def test_the_gauntlet_is_solved_exactly(length, limit):
    solution = solve(Rules(bus="gauntlet", bus_length=length, bus_limit=limit))
    exact = ride_on(length, limit, (36, 4, 4, 4, 4))
    assert (solution.escape, solution.expected_bus_cost) == exact


def test_with_no_limit_every_ride_ends_and_is_ranked_by_its_crashes():
    rules = Rules(bus="gauntlet", bus_length=10, bus_limit=None)
    assert solve(rules).escape_before(17) == 1
    assert ride_rank(rules, 0, escaped=True).same == solve(rules).trip


def test_a_game_with_no_bus_has_a_ride_that_costs_nothing():
    solution = solve(Rules(bus="none"))
    assert (solution.expected_crashes, solution.expected_bus_cost) == (0, 0)
