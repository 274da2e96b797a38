"""What the rules put at stake, for the stages to charge and for the solver and help to quote."""

from functools import lru_cache

from .route import stop_numbers
from .rules import Rules

RACE_POINTS = (1, 1, 1, 2)


def penalty(rules: Rules, cards_held: int) -> int:
    """What a miss in the calls costs with this many cards already in the set."""
    return cards_held + 1 if rules.penalties == "rising" else 1


def crash_cost(rules: Rules, cards_held: int) -> int:
    """What a crash costs with this many cards already in the trip."""
    return 1 if rules.bus_cost == "flat" else stop_numbers(rules)[cards_held]


@lru_cache(maxsize=64)
def pyramid_values(rules: Rules) -> tuple[int, ...]:
    """What each card of the pyramid is worth, in the order they are turned."""
    step = 2 if rules.row_values == "double" else 1
    rows = rules.pyramid
    return tuple(step * (row + 1) for row in range(rows) for _ in range(rows - row))


def pot(rules: Rules, right_calls: int) -> int:
    """What a trip of Hop Off is worth after this many right calls."""
    return (0, 2, 3, 4, rules.jackpot)[right_calls]
