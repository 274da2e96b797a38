"""`ride-the-bus odds`: the next question's odds, or the exact table for best play."""

import json
from typing import Annotated

import typer

from ..analysis.advice import advise
from ..analysis.position import ask_after
from ..analysis.simulator import Simulation
from ..analysis.solver import Solution, solve
from ..engine.errors import BadInput
from ..engine.questions import Ask
from ..engine.rules import PRESETS
from .odds_json import write_solution
from .rule_options import RuleOptions, read_rules


def odds(
    cards: Annotated[
        list[str] | None,
        typer.Argument(metavar="CARD", help="One to three cards, like 9H or 10c,qs."),
    ] = None,
    game: Annotated[str, typer.Option(metavar="PRESET", help=f"{', '.join(PRESETS)}.")] = "party",
    rule: RuleOptions = None,
    simulate: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Also measure N turns of the engine.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeat a simulation.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show the odds after some cards, or the exact table for best play."""
    rules = read_rules(game, rule)
    if cards and simulate:
        raise BadInput("--simulate plays whole turns. Leave out the cards.")
    if seed is not None and not simulate:
        raise BadInput("--seed repeats a simulation. Add --simulate N.")
    if cards:
        _show_calls(ask_after(cards, rules), as_json)
    elif simulate:
        from .odds_simulation import simulate_on_all_cores

        _show_table(solve(rules), simulate_on_all_cores(rules, simulate, seed), as_json)
    else:
        _show_table(solve(rules), None, as_json)


def _show_calls(ask: Ask, as_json: bool) -> None:
    if as_json:
        advice = advise(ask)
        pot = {} if advice.pot is None else {"pot": advice.pot}
        print(json.dumps({"moves": advice.as_json(), **pot, "best": advice.best}))
    else:
        from .odds_tables import print_calls

        print_calls(ask)


def _show_table(solution: Solution, simulation: Simulation | None, as_json: bool) -> None:
    if as_json:
        print(json.dumps(write_solution(solution, simulation)))
    else:
        from .odds_tables import print_solution

        print_solution(solution, simulation)
