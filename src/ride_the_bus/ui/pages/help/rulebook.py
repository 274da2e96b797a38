"""The rules in force, stage by stage."""

from typing import NamedTuple

from ....engine.errors import translatable
from ....engine.questions import Question, four_questions
from ....engine.rules import Rules
from ...words.calls import aces_text, question_text
from ...words.goal import goal_of
from ...words.guides import guide_to
from ...words.guides.guide import Chapter
from ...words.language import _
from ..home import SAMPLE_PASSENGERS

_MEANINGS: dict[Question, str] = {
    "colour": translatable("Call the colour of your first card."),
    "height": translatable("Will the second card rank above or below the first?"),
    "range": translatable("Will the third card fall between the first two?"),
    "suit": translatable("Name the suit of the fourth card."),
    "have": translatable("Will the fourth card share a suit with one of your first three?"),
}
_TIES = {
    "lose": translatable("An equal rank loses both ways."),
    "same": translatable("An equal rank wins only if you call Same."),
    "higher": translatable("An equal rank counts as higher."),
    "redraw": translatable("An equal rank means a redraw."),
}
_EDGES = {
    "outside": translatable("An edge card, equal in rank to either, counts as outside."),
    "inside": translatable("An edge card, equal in rank to either, counts as inside."),
    "wrong": translatable("An edge card, equal in rank to either, loses both ways."),
    "either": translatable("An edge card, equal in rank to either, wins both ways."),
    "same": translatable("An edge card, equal in rank to either, wins only if you call Same."),
    "redraw": translatable("An edge card, equal in rank to either, means a redraw."),
}


class Stop(NamedTuple):
    question: str
    sentences: list[str]
    stake: str


def content(rules: Rules) -> dict[str, object]:
    return {
        "passengers": SAMPLE_PASSENGERS,
        "aim": goal_of(rules).text,
        "stops": [_stop(rules, held, each) for held, each in enumerate(questions_in(rules))],
        "stages": _chapters(rules),
    }


def _chapters(rules: Rules) -> list[Chapter]:
    """The guide's chapters. If only the bus compares ranks, its chapter says how they compare."""
    *earlier, last = guide_to(rules).chapters()
    if rules.bus == "higher-lower" and not questions_in(rules):
        last = last._replace(points=[*last.points, f"{aces_text(rules)} {tie_text(rules)}"])
    return [*earlier, last]


def questions_in(rules: Rules) -> tuple[Question, ...]:
    """Those of the four questions that this game ever asks, in the calls or on the bus."""
    return four_questions(rules)[: None if rules.bus == "questions" else rules.questions_asked]


def tie_text(rules: Rules) -> str:
    return _(_TIES[rules.tie])


def _stop(rules: Rules, held: int, question: Question) -> Stop:
    details = {"height": [aces_text(rules), tie_text(rules)], "range": [_(_EDGES[rules.edge])]}
    sentences = [_(_MEANINGS[question]), *details.get(question, [])]
    stake = guide_to(rules).stake(held) if held < rules.questions_asked else _("Only on the bus")
    return Stop(question_text(question), sentences, stake)
