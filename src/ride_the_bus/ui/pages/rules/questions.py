"""The questions that the rules page asks, and the buttons that answer them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from ....engine.knock_ons import with_changes
from ....engine.rules import PRESETS, Rules, RuleValue, typed
from ...words.goal import goal_of
from ...words.language import _
from ...words.rule_parts import parts_of, rider_text
from ...words.rules import RULE_WORDS

Changes = Mapping[str, RuleValue]

_PICTURES = {"opening": "cards", "two_rows": "table", "bus": "bus"}
"""Each part's main question shows its answers in that part's picture."""


class Option(NamedTuple):
    text: str
    changes: str
    """What its button sends, written as in a link."""
    is_chosen: bool
    outcome: Rules | None
    """The rules that it leads to, if it is drawn as a picture."""


class Question(NamedTuple):
    name: str
    title: str
    hint: str
    options: list[Option]
    is_changed: bool
    picture: str

    @property
    def answer(self) -> str:
        return next(option.text for option in self.options if option.is_chosen)

    def __str__(self) -> str:
        return _("{rule}: {value}", rule=self.title, value=self.answer)


def questions_about(names: Iterable[str], rules: Rules, usual: Rules) -> list[Question]:
    """A question is marked as changed if it has another answer in the `usual` rules."""
    return [_question(name, rules, usual) for name in names]


def that_apply(names: Iterable[str], rules: Rules) -> list[str]:
    return [name for name in names if name in rules.names and RULE_WORDS[name].applies(rules)]


def rules_in_force(rules: Rules) -> list[Question]:
    """Every question that applies, with its answer.

    A game in points leaves out the hint about drinks, as it may be a stop of a family's tour.
    """
    names = (name for part in parts_of(rules).values() for name in part.rules)
    questions = questions_about(that_apply(names, rules), rules, PRESETS[rules.game])
    if rules.unit == "sips":
        return questions
    return [each._replace(hint="") if each.name == "unit" else each for each in questions]


def changes_in(rules: Rules) -> list[Question]:
    """Where these rules differ from their game's usual ones."""
    return [question for question in rules_in_force(rules) if question.is_changed]


def _question(name: str, rules: Rules, usual: Rules) -> Question:
    answers, words = _answers(name, rules, usual), RULE_WORDS[name]
    options = [
        Option(
            text,
            urlencode({rule: typed(value) for rule, value in changes.items()}),
            _holds(changes, rules),
            with_changes(rules, changes) if name in _PICTURES else None,
        )
        for text, changes in answers.items()
    ]
    is_changed = any(_holds(it, usual) and not _holds(it, rules) for it in answers.values())
    is_about_a_ride = name == "bus" and rules.bus != "none"
    hint = goal_of(rules, alone=True).text if is_about_a_ride else _(words.hint)
    return Question(name, _(words.title), hint, options, is_changed, _PICTURES.get(name, ""))


def _answers(name: str, rules: Rules, usual: Rules) -> Mapping[str, Changes]:
    """Each answer's text and the rules it sets. What lies on the table takes two rules."""
    match name:
        case "two_rows":
            rows = rules.pyramid or usual.pyramid or PRESETS["classic"].pyramid
            return {
                _("Nothing"): {"pyramid": 0, "two_rows": False},
                _("A pyramid"): {"pyramid": rows, "two_rows": False},
                _("Two rows"): {"pyramid": 0, "two_rows": True},
            }
        case "pyramid":
            return {str(rows): {name: rows} for rows in rules.choices(name) if rows}
        case "who_rides":
            both = (with_changes(rules, {name: value}) for value in rules.choices(name))
            return {rider_text(each): {name: each.who_rides} for each in both}
    return {RULE_WORDS[name].value_text(value): {name: value} for value in rules.choices(name)}


def _holds(changes: Changes, rules: Rules) -> bool:
    return all(getattr(rules, name) == value for name, value in changes.items())
