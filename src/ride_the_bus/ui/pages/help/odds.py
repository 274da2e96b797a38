"""The solver's figures, for a table and its charts."""

from fractions import Fraction
from typing import NamedTuple

from ....analysis.solver import Solution, solve
from ....engine.route import stop_numbers
from ....engine.rules import Rules
from ...words.calls import question_text, stop_name
from ...words.guides import guide_to
from ...words.language import _
from ...words.numbers import percent
from .bluffing import chance_of_a_match
from .rulebook import questions_in


class Column(NamedTuple):
    label: str
    chance: Fraction


def content(rules: Rules) -> dict[str, object]:
    solution, questions = solve(rules), questions_in(rules)
    chances = zip(solution.questions, solution.in_a_row, strict=True)
    return {
        "rows": dict(zip(map(question_text, questions), chances, strict=False)),
        "run": list(map(Column, map(stop_name, questions), solution.in_a_row)),
        "row_bus": [] if rules.bus in ("questions", "gauntlet", "none") else _row_bus(solution),
        "figures": _on_the_table(rules) | guide_to(rules).figures(),
    }


def _on_the_table(rules: Rules) -> dict[str, str]:
    if not (rules.pyramid or rules.two_rows):
        return {}
    chance = chance_of_a_match(rules.cards_in_hand)
    return {_("Chance that a full hand matches a card on the table"): percent(chance, 1)}


def _row_bus(solution: Solution) -> list[Column]:
    cards = zip(stop_numbers(solution.rules), solution.along_the_route, strict=True)
    return [Column(str(number), chance) for number, chance in cards if number]
