"""Odds, exact and measured."""

from ..analysis import simulator, solver
from ..analysis.advice import CallOdds, advise
from ..analysis.position import ask_after
from ..engine.notation import as_integer
from .arguments import HouseRules, read_rules, read_seed


def odds(*cards: str, game: str = "party", rules: HouseRules | None = None) -> list[CallOdds]:
    """Each call's odds for the question that follows these cards, and in Hop Off its worth."""
    return advise(ask_after(cards, read_rules(game, rules))).as_json()


def solve(game: str = "party", rules: HouseRules | None = None) -> solver.Solution:
    """The exact odds under best play."""
    return solver.solve(read_rules(game, rules))


def simulate(
    turns: int, *, game: str = "party", rules: HouseRules | None = None, seed: int | None = None
) -> simulator.Simulation:
    """The odds as measured over this many turns of the engine."""
    return simulator.simulate(
        read_rules(game, rules), as_integer(turns, "The turns"), read_seed(seed)
    )
