"""The solver's figures, for a table and its charts."""

from fractions import Fraction
from typing import NamedTuple

from ....analysis.solver import Solution, solve
from ....engine.questions import four_questions
from ....engine.route import stop_numbers
from ....engine.rules import Rules
from ...words.calls import question_text, stop_name
from ...words.guides import guide_to


class Column(NamedTuple):
    label: str
    chance: Fraction


def content(rules: Rules) -> dict[str, object]:
    solution, questions = solve(rules), four_questions(rules)
    chances = zip(solution.questions, solution.in_a_row, strict=True)
    return {
        "rows": dict(zip(map(question_text, questions), chances, strict=True)),
        "run": list(map(Column, map(stop_name, questions), solution.in_a_row)),
        "row_bus": [] if rules.bus in ("questions", "gauntlet", "none") else _row_bus(solution),
        "figures": guide_to(rules).figures(),
    }


def _row_bus(solution: Solution) -> list[Column]:
    cards = zip(stop_numbers(solution.rules), solution.along_the_route, strict=True)
    return [Column(str(number), chance) for number, chance in cards if number]
