"""The exact table as JSON. Fractions are text, so that they stay exact."""

from ..analysis.estimates import Average, Measured
from ..analysis.hop_off import Banking, banking
from ..analysis.simulator import Simulation, points_a_trip, simulate_rides
from ..analysis.solver import Solution
from ..engine.cards import Card
from ..engine.rules import Rules

_BUS = (
    "expected_penalties",
    "trip",
    "escape",
    "expected_crashes",
    "expected_bus_cost",
    "bus_strategy",
)
_FIGURES = {"bus": _BUS, "race": ("expected_points",), "trips": ("per_trip",)}


def rank_name(rank: int) -> str:
    return str(Card(rank, "hearts")).removesuffix("H")


def write_solution(solution: Solution, simulation: Simulation | None) -> dict[str, object]:
    rules = solution.rules
    return {
        "game": rules.game,
        "rules": rules.spelled_out(),
        "questions": list(map(str, solution.questions)),
        "questions_regardless": list(map(str, solution.questions_regardless)),
        "all_four": str(solution.all_four),
        **{name: str(getattr(solution, name)) for name in _figures(rules)},
        "after_first": {rank_name(rank): calls for rank, calls in solution.after_first.items()},
        "inside_from": solution.inside_from,
        **({"banks": _write_banking(banking(rules))} if rules.kind.course == "trips" else {}),
        **({"simulation": _write_simulation(simulation, rules)} if simulation else {}),
    }


def _figures(rules: Rules) -> tuple[str, ...]:
    return ("expected_penalties",) if rules.bus == "none" else _FIGURES[rules.kind.course]


def _write_banking(banks: Banking) -> dict[str, object]:
    return banks._asdict() | {"first_ranks": list(map(rank_name, banks.first_ranks))}


def _write_simulation(simulation: Simulation, rules: Rules) -> dict[str, object]:
    written: dict[str, object] = {
        "turns": simulation.turns,
        "seed": simulation.seed,
        "questions": list(map(_write_measured, simulation.questions)),
        "all_four": _write_measured(simulation.all_four),
    }
    if rules.kind.course == "bus" and rules.bus != "none":
        written["trip"] = _write_measured(simulation.trip)
    if rules.bus == "gauntlet":
        rides = simulate_rides(rules, simulation.turns, simulation.seed)
        written["escape"] = _write_measured(rides.escapes)
        written["bus_cost"] = _write_average(rides.cost, simulation.turns)
    if rules.kind.course == "trips":
        points = points_a_trip(rules, simulation.turns, simulation.seed)
        written["per_trip"] = _write_average(points, simulation.turns)
    return written


def _write_measured(measured: Measured) -> dict[str, object]:
    return {**measured._asdict(), "share": measured.share, "interval": measured.interval}


def _write_average(average: Average, tries: int) -> dict[str, object]:
    return {"mean": average.mean, "interval": average.interval if tries > 1 else None}
