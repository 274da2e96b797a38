"""Reading the arguments that several functions share."""

from collections.abc import Mapping
from random import Random
from secrets import SystemRandom

from ..engine.notation import as_integer, as_object
from ..engine.rules import Rules, RuleValue, make_rules

HouseRules = Mapping[str, RuleValue]


def read_rules(game: str, rules: HouseRules | None) -> Rules:
    return make_rules(game, None if rules is None else as_object(rules, "The rules"))


def read_seed(seed: int | None) -> int | None:
    return None if seed is None else as_integer(seed, "The seed")


def dealer(seed: int | None) -> Random:
    return SystemRandom() if seed is None else Random(read_seed(seed))


def as_entry(move: object) -> Mapping[str, object]:
    """A move comes as a log entry, or as its name alone."""
    return {"move": move} if isinstance(move, str) else as_object(move, "A move")
