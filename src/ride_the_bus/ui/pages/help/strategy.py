"""Advice, as the solver gives it for the rules in force."""

from typing import NamedTuple

from ....analysis.solver import Solution, solve
from ....engine.cards import Card, Cards
from ....engine.odds import Odds, set_odds
from ....engine.questions import next_question
from ....engine.rules import Rules
from ...game.question import Cell, Strip
from ...words.calls import call_label
from ...words.cards import rank_letter
from ...words.guides import guide_to
from ...words.language import _, ngettext
from ...words.numbers import percent
from .bluffing import bluffing_tips
from .examples import cards
from .rulebook import questions_in

_ONE_SUIT = cards("4H JH 8H")
_TWO_SUITS = cards("4H JC 8H")
_THREE_SUITS = cards("4H JC 8D")


class Play(NamedTuple):
    """A best call for these cards."""

    held: Cards
    call: str
    odds: Odds


class Tip(NamedTuple):
    title: str
    text: str
    plays: tuple[Play, ...] = ()
    strip: Strip | None = None


def content(rules: Rules) -> dict[str, object]:
    if rules.hands == "hidden":
        return {"tips": [Tip(*tip) for tip in bluffing_tips(rules).items()]}
    solution = solve(rules)
    for_later_questions = [_first_card(solution), _gap(solution), _suit(solution)]
    asked = len(questions_in(rules))
    tips = [*for_later_questions[: max(0, asked - 1)], Tip(*guide_to(rules).last_tip())]
    return {"tips": [tip for tip in tips if tip]}


def _play(solution: Solution, held: Cards) -> Play:
    ask = next_question(held, solution.rules)
    call = solution.best_calls(ask)[0]
    return Play(held, call_label(call), set_odds(ask)[call])


def _first_card(solution: Solution) -> Tip:
    best = {rank_letter(rank): calls for rank, calls in solution.after_first.items()}
    low = [letter for letter, calls in best.items() if "higher" in calls]
    high = [letter for letter, calls in best.items() if "lower" in calls]
    ranges = {"low_ranks": f"{low[0]}–{low[-1]}", "high_ranks": f"{high[0]}–{high[-1]}"}
    advice = _("Call higher on {low_ranks}, and lower on {high_ranks}.", **ranges)
    cells = [Cell(letter, " ".join(calls), len(calls) > 1) for letter, calls in best.items()]
    return Tip(
        _("Call away from the first card"),
        _(
            "The colour is a coin toss. After that, head for the side with more room: "
            "you will be right {chance} of the time.",
            chance=percent(solution.questions[1]),
        ),
        strip=Strip(tuple(cells), advice, _("The best call for each first card")),
    )


def _gap(solution: Solution) -> Tip | None:
    gap = solution.inside_from
    if gap is None:
        return None
    _lowest, *ranks = solution.after_first
    pairs = [(Card(ranks[0], "diamonds"), Card(ranks[apart], "spades")) for apart in (gap, gap - 1)]
    return Tip(
        _("Go inside on a wide gap"),
        ngettext(
            "Call inside when your cards are at least {n} rank apart. Any closer, call outside.",
            "Call inside when your cards are at least {n} ranks apart. Any closer, call outside.",
            gap,
        ),
        tuple(_play(solution, pair) for pair in pairs),
    )


def _suit(solution: Solution) -> Tip:
    if solution.rules.fourth == "have":
        return Tip(
            _("Count your suits"),
            _("The more suits you hold, the likelier it is that the next card shares one."),
            tuple(_play(solution, held) for held in (_ONE_SUIT, _TWO_SUITS, _THREE_SUITS)),
        )
    odds = set_odds(next_question(_THREE_SUITS, solution.rules))
    return Tip(
        _("Pick the suit you have seen least"),
        _(
            "A suit missing from your cards comes up {best} of the time; "
            "one that you hold once, only {other}.",
            best=percent(max(odds.values())),
            other=percent(min(odds.values())),
        ),
        (_play(solution, _THREE_SUITS),),
    )
