"""The parts of a game in the order in which it is played, and each part's rules in a few words."""

from collections.abc import Callable
from typing import NamedTuple, assert_never

from ...engine.errors import translatable
from ...engine.rules import Rules
from ...engine.stakes import penalty, pyramid_values, two_rows_values
from .language import _
from .numbers import listed
from .rules import RULE_WORDS

Summary = tuple[str, str]
"""The part's main choice, and then the rest of it."""


class Part(NamedTuple):
    title: str
    rules: tuple[str, ...]
    summary: Callable[[Rules], Summary]


def _value(rules: Rules, name: str) -> str:
    return RULE_WORDS[name].value_text(getattr(rules, name))


def _joined(*phrases: object) -> str:
    return " · ".join(str(phrase) for phrase in phrases if phrase)


def _getting_cards(rules: Rules) -> Summary:
    if rules.opening == "deal":
        return _("Dealt, {count} each", count=rules.hand_size), _("No questions")
    costs = dict.fromkeys(penalty(rules, held) for held in range(rules.questions_asked))
    misses = _("Misses cost {amounts}", amounts=listed(costs))
    return _value(rules, "opening"), _joined(misses, rules.give and _("Right calls give"))


def _on_the_table(rules: Rules) -> Summary:
    values = pyramid_values(rules) or two_rows_values(rules)
    if not values:
        return _("Nothing"), _("No pyramid")
    worth = _("Worth {lowest} to {highest}", lowest=values[0], highest=values[-1])
    if rules.two_rows:
        return _("Two rows"), _joined(_("Take and give"), worth)
    hands = _("Hands hidden") if rules.hands == "hidden" else _("Hands face up")
    return _("A pyramid of {count} rows", count=rules.pyramid), _joined(hands, worth)


def _who_rides(rules: Rules) -> Summary:
    if rules.bus == "none":
        return _("Nobody"), _("There is no bus")
    return rider_text(rules), _value(rules, "co_driver")


def rider_text(rules: Rules) -> str:
    if rules.who_rides == "hand-total":
        return _("The highest hand")
    return _("The most cards left") if rules.pyramid else _("The highest score")


def _the_bus(rules: Rules) -> Summary:
    if rules.bus == "none":
        return _value(rules, "bus"), _("The lowest score wins")
    length = rules.bus != "questions" and _("{count} cards", count=rules.bus_length)
    limit = rules.bus_limit and _("Let off after {count} crashes", count=rules.bus_limit)
    return _value(rules, "bus"), _joined(length, limit or _("No limit"))


def _the_trips(rules: Rules) -> Summary:
    jackpot = _("Jackpot {count}", count=rules.jackpot)
    return _("{count} trips each", count=rules.trips), _joined(jackpot, _value(rules, "order"))


def _close_calls(rules: Rules) -> Summary:
    aces = _("Aces high") if rules.aces == "high" else _("Aces low")
    ties = RULE_WORDS["tie"].applies(rules) and _ties(rules)
    odds = {"set": _("Odds shown"), "deck": _("True odds shown"), "off": _("No odds")}[rules.odds]
    unit = _("Counted in sips") if rules.unit == "sips" else _("Counted in points")
    return _joined(aces, ties), _joined(odds, "unit" in rules.names and unit)


def _ties(rules: Rules) -> str:
    match rules.tie:
        case "lose":
            return _("Ties lose")
        case "same":
            return _("Call a tie")
        case "redraw":
            return _("Ties redrawn")
        case "higher":
            return _("Ties are higher")
        case unknown:
            assert_never(unknown)


_CLOSE_CALLS = Part(
    translatable("Close calls and display"),
    ("aces", "tie", "edge", "fourth", "unit", "odds"),
    _close_calls,
)


def parts_of(rules: Rules) -> dict[str, Part]:
    """The game's parts, by the name that each has in the rules page's address."""
    match rules.kind.course:
        case "bus":
            cards = ("opening", "hand_size", "penalties", "give", "order")
            table = ("two_rows", "pyramid", "row_values", "hands")
            rider = ("who_rides", "co_driver", "tiebreak")
            bus = ("bus", "bus_length", "bus_limit", "bus_cost")
            return {
                "cards": Part(translatable("Getting cards"), cards, _getting_cards),
                "table": Part(translatable("On the table"), table, _on_the_table),
                "rider": Part(translatable("Who rides"), rider, _who_rides),
                "bus": Part(translatable("The bus"), bus, _the_bus),
                "calls": _CLOSE_CALLS,
            }
        case "trips":
            trips = Part(translatable("Trips"), ("trips", "jackpot", "order"), _the_trips)
            return {"trips": trips, "calls": _CLOSE_CALLS}
        case "race":
            return {"calls": _CLOSE_CALLS}
        case unknown:
            assert_never(unknown)
