"""What the rules put at stake, for the stages to charge and for the solver and help to quote."""

from functools import lru_cache

from .cards import JACK
from .route import stop_numbers
from .rules import Rules

RACE_POINTS = (1, 1, 1, 2)
_PAIRS_IN_THE_ROWS = 4


def penalty(rules: Rules, cards_held: int) -> int:
    """What a miss in the calls costs with this many cards already in the set."""
    return {"flat": 1, "rising": cards_held + 1, "double": 2 * (cards_held + 1)}[rules.penalties]


def crash_cost(rules: Rules, cards_held: int) -> int:
    """What a crash costs with this many cards already in the trip."""
    return 1 if rules.bus_cost == "flat" else stop_numbers(rules)[cards_held]


def gauntlet_cost(rank: int) -> int:
    """What a card costs in the gauntlet, and how many it adds: 1 for a jack, to 4 for an ace."""
    return max(0, rank - JACK + 1)


@lru_cache(maxsize=64)
def pyramid_values(rules: Rules) -> tuple[int, ...]:
    """What each card of the pyramid is worth, in the order they are turned."""
    step, rows = _step(rules), rules.pyramid
    return tuple(step * (row + 1) for row in range(rows) for _ in range(rows - row))


def two_rows_values(rules: Rules) -> tuple[int, ...]:
    """What each card of the two rows is worth, in the order they are turned: take, give, take…"""
    pairs = range(_PAIRS_IN_THE_ROWS if rules.two_rows else 0)
    return tuple(_step(rules) * (pair + 1) for pair in pairs for _ in ("take", "give"))


def _step(rules: Rules) -> int:
    return 2 if rules.row_values == "double" else 1


def pot(rules: Rules, right_calls: int) -> int:
    """What a trip of Hop Off is worth after this many right calls."""
    return (0, 2, 3, 4, rules.jackpot)[right_calls]
