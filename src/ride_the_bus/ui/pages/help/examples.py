"""Worked examples. Only their cards are written here: the engine judges them."""

from typing import NamedTuple

from ....analysis.solver import solve
from ....engine.cards import Card, Cards, parse_card
from ....engine.events import Called
from ....engine.odds import set_odds
from ....engine.questions import Ask, judge, next_question
from ....engine.rules import Rules, make_rules
from ...game.question import Call, Strip, calls_of, strip_of
from ...words.calls import call_label, question_text
from ...words.guides import guide_to
from ...words.language import _
from ...words.numbers import percent
from ...words.rules import RULE_WORDS
from ...words.verdicts import fact, headline


def cards(codes: str) -> Cards:
    return tuple(map(parse_card, codes.split()))


_CLEAN_SET = cards("3C KH 8C 2D")
_SIX_AND_QUEEN = cards("6H QC")
_THIRD_CARDS = cards("9S KD 6S")
_SEVENS = cards("7D 7S")
_USUAL_EDGES = ("outside", "wrong", "either")


class Turned(NamedTuple):
    card: Card
    call: str
    verdict: str
    reason: str


class Position(NamedTuple):
    """A question as the game would put it."""

    held: Cards
    question: str
    strip: Strip | None
    calls: tuple[Call, ...]


class EdgeRule(NamedTuple):
    name: str
    chances: list[str]
    in_force: bool


def content(rules: Rules) -> dict[str, object]:
    hand = _CLEAN_SET[: rules.questions_asked or None]
    clean_set = [_turned(hand[:at], card, rules) for at, card in enumerate(hand)]
    return {
        "clean_title": guide_to(rules).clean_set_title(),
        "clean_set": clean_set,
        "six_and_queen": _position(next_question(_SIX_AND_QUEEN, rules)),
        "third_cards": [_turned(_SIX_AND_QUEEN, card, rules) for card in _THIRD_CARDS],
        "edge_calls": [call_label("inside"), call_label("outside")],
        "edge_rules": [
            _edge_rule(rules, edge) for edge in dict.fromkeys((*_USUAL_EDGES, rules.edge))
        ],
        **_two_sevens(rules),
    }


def _called(held: Cards, card: Card, rules: Rules) -> Called:
    """This card, after a call that it makes right if there is one."""
    ask = next_question(held, rules)
    ruling = judge(ask, card)
    call = (ruling.winners or ask.calls)[0]
    return guide_to(rules).example(ask, call, card, ruling)


def _turned(held: Cards, card: Card, rules: Rules) -> Turned:
    called = _called(held, card, rules)
    return Turned(card, call_label(called.call), headline(called, to_player=True), fact(called))


def _position(ask: Ask) -> Position:
    calls = calls_of(ask, set_odds(ask))
    return Position(ask.held, question_text(ask.question), strip_of(ask), calls)


def _two_sevens(rules: Rules) -> dict[str, object]:
    """The example of a pair. Under some rules a pair never reaches the third question."""
    second = _called(_SEVENS[:1], _SEVENS[1], rules)
    if second.redrawn:
        sequel, ask = _("So you never hold a pair: you call again on the first card."), second.ask
    elif guide_to(rules).miss_ends_set and not second.right:
        sequel, ask = _("So a pair ends your turn, whichever way you called."), second.ask
    else:
        sequel, ask = (
            _("On the next question, no rank lies between your cards."),
            next_question(_SEVENS, rules),
        )
    return {
        "sevens": _SEVENS,
        "sevens_story": [fact(second), sequel],
        "sevens_position": _position(ask),
    }


def _edge_rule(in_force: Rules, edge: str) -> EdgeRule:
    rules = make_rules(in_force.game, in_force.overrides() | {"edge": edge})
    odds = set_odds(next_question(_SIX_AND_QUEEN, rules))
    chances = [percent(odds["inside"]), percent(odds["outside"]), percent(solve(rules).all_four, 1)]
    return EdgeRule(RULE_WORDS["edge"].value_text(edge), chances, rules == in_force)
