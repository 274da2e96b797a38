"""Odds, exact and measured."""

from ..analysis import simulator, solver
from ..analysis.position import ask_after
from ..engine.notation import as_integer
from ..engine.state import LegalMove, calls_with_odds
from .arguments import HouseRules, read_rules, read_seed


def odds(*cards: str, game: str = "party", rules: HouseRules | None = None) -> list[LegalMove]:
    """Each call's odds for the question that follows these cards, as in the state's `moves`."""
    return calls_with_odds(ask_after(cards, read_rules(game, rules)))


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
