"""Odds as tables and bars, for people."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from rich.console import Console
from rich.table import Table

from ..analysis.advice import advise
from ..analysis.estimates import Measured
from ..analysis.simulator import Simulation, points_a_trip, simulate_rides
from ..analysis.solver import Solution
from ..engine.questions import Ask, four_questions
from ..engine.rules import Rules, typed
from .odds_json import rank_name

_QUESTIONS = {
    "colour": "Red or black",
    "height": "Higher or lower",
    "range": "Inside or outside",
    "suit": "Which suit",
    "have": "Have the suit",
}
_BAR_WIDTH = 20
_LONGEST_FRACTION = 20


def print_calls(ask: Ask) -> None:
    console = _console()
    advice = advise(ask)
    table = _table("Call", "Cards", "Chance", *(["Worth"] if advice.worth else []))
    for move in advice.worth or advice.odds:
        odds = advice.odds.get(move)  # Banking turns no card, and so has no odds.
        chance = [f"{odds.wins}/{odds.of}", f"{odds.percent}%"] if odds else ["", ""]
        worth = [f"{float(advice.worth[move]):.2f}"] if advice.worth else []
        bar = _bar(Fraction(*odds), console) if odds else ""
        table.add_row(move, *chance, *worth, bar, "best" * (move in advice.best))
    cards = " ".join(map(str, ask.held)) or "no cards"
    console.print(f"{_QUESTIONS[ask.question]}, after {cards} ({_named(ask.rules)})\n")
    console.print(table)


def print_solution(solution: Solution, simulation: Simulation | None) -> None:
    console = _console()
    console.print(f"Best play from a fresh deck ({_named(solution.rules)})\n")
    console.print(_exact(solution, console))
    console.print("\nEach chance is given that the earlier calls were right.")
    console.print("Regardless is the chance when all four are played, right or wrong.\n")
    console.print(_expected(solution))
    console.print("", *_advice(solution), sep="\n")
    if simulation:
        console.print(f"\nMeasured over {simulation.turns:,} turns (seed {simulation.seed})\n")
        console.print(_measured(solution, simulation))
    if simulation and solution.rules.kind.course == "trips":
        mean, (low, high) = points_a_trip(solution.rules, simulation.turns, simulation.seed)
        interval = f" ({low:.4f} to {high:.4f})" if simulation.turns > 1 else ""
        console.print(f"\nPoints a trip: {mean:.4f}{interval}")
    if simulation and solution.rules.bus == "gauntlet":
        rides = simulate_rides(solution.rules, simulation.turns, simulation.seed)
        share, interval = _share_and_interval(rides.escapes)
        console.print(f"\nWhole rides: {share} escape ({interval})")
        console.print(f"A ride costs {rides.cost.mean:.2f} {solution.rules.unit} on average")


def _chances(solution: Solution) -> dict[str, Fraction]:
    rules = solution.rules
    names = (_QUESTIONS[question] for question in four_questions(rules))
    chances = dict(zip(names, solution.questions, strict=True)) | {"All four": solution.all_four}
    if rules.bus not in ("questions", "none"):
        chances[f"Bus of {rules.bus_length}"] = solution.trip
    return chances


def _exact(solution: Solution, console: Console) -> Table:
    table = _table("Question", "Exact", "Chance")
    table.add_column()
    table.add_column("Regardless", justify="right")
    regardless = map(_percent, solution.questions_regardless)
    for name, chance in _chances(solution).items():
        exact = str(chance) if len(str(chance)) <= _LONGEST_FRACTION else "see --json"
        table.add_row(name, exact, _percent(chance), _bar(chance, console), next(regardless, ""))
    return table


def _expected(solution: Solution) -> Table:
    rules = solution.rules
    table = _table("", "")
    table.show_header = False
    if rules.kind.course == "race":
        table.add_row("Expected points a turn", f"{float(solution.expected_points):.2f}")
        return table
    if rules.kind.course == "trips":
        table.add_row(
            "Expected points a trip", f"{solution.per_trip} = {float(solution.per_trip):.4f}"
        )
        return table
    if rules.bus == "none":
        misses = f"{float(solution.expected_penalties):.2f}"
        table.add_row(f"Expected {rules.unit} for misses in the calls", misses)
        return table
    if rules.bus_limit:
        table.add_row(f"Escape before crash {rules.bus_limit}", _percent(solution.escape))
    for name, figure in {
        f"{rules.unit} for misses in the calls": solution.expected_penalties,
        "crashes on the bus": solution.expected_crashes,
        f"{rules.unit} on the bus": solution.expected_bus_cost,
    }.items():
        table.add_row(f"Expected {name}", f"{float(figure):.2f}")
    return table


def _advice(solution: Solution) -> Iterator[str]:
    spans = []
    for calls, ranks in groupby(solution.after_first, key=solution.after_first.get):
        first, *rest = map(rank_name, ranks)
        span = f"{first} to {rest[-1]}" if rest else first
        spans.append(f"{' or '.join(calls or ())} after {span}")
    yield f"Call {', '.join(spans)}."
    if solution.inside_from:
        yield f"Call inside when the two cards are {solution.inside_from} or more ranks apart."
    if solution.rules.kind.course == "trips":
        from ..ui.words.guides.trips import when_to_hop_off

        yield from when_to_hop_off(solution.rules)
    if solution.bus_strategy == "best-odds":
        yield "The bus's figures are for a rider who takes the best odds at each call."


def _measured(solution: Solution, simulation: Simulation) -> Table:
    table = _table("Question", "Exact", "Measured", "95% interval", "Tries")
    figures = (*simulation.questions, simulation.all_four, simulation.trip)
    for (name, chance), measured in zip(_chances(solution).items(), figures, strict=False):
        table.add_row(name, _percent(chance), *_share_and_interval(measured), f"{measured.of:,}")
    return table


def _share_and_interval(measured: Measured) -> tuple[str, str]:
    if measured.share is None:
        return "-", "-"
    return _percent(measured.share), " to ".join(map(_percent, measured.interval))


def _console() -> Console:
    return Console(markup=False, highlight=False)


def _table(label: str, *figures: str) -> Table:
    table = Table(label, box=None, pad_edge=False)
    for heading in figures:
        table.add_column(heading, justify="right")
    return table


def _named(rules: Rules) -> str:
    changes = (f"{name}={typed(value)}" for name, value in rules.overrides().items())
    return ", ".join((rules.game, *changes))


def _percent(chance: Fraction | float) -> str:
    return f"{float(chance):.2%}"


def _bar(chance: Fraction, console: Console) -> str:
    full, empty = "#." if console.options.ascii_only else "█░"
    return (full * round(chance * _BAR_WIDTH)).ljust(_BAR_WIDTH, empty)
