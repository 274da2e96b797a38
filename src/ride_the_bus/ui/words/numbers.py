"""Amounts, chances and lists in words."""

from collections.abc import Iterable
from fractions import Fraction

from ...engine.odds import Odds
from ...engine.rules import Rules
from ..language import _, ngettext, pgettext


def amount(count: int, rules: Rules) -> str:
    if rules.unit == "sips":
        return ngettext("{n} sip", "{n} sips", count)
    return ngettext("{n} point", "{n} points", count)


def average_amount(mean: Fraction, rules: Rules) -> str:
    if rules.unit == "sips":
        return _("{decimal} sips", decimal=decimal(mean))
    return _("{decimal} points", decimal=decimal(mean))


def decimal(value: Fraction | float, places: int = 1) -> str:
    return f"{float(value):.{places}f}".replace(".", pgettext("decimal separator", "."))


def percent(chance: Fraction | Odds, places: int = 0) -> str:
    if places:
        share = Fraction(*chance) if isinstance(chance, Odds) else chance
        return _("{number}%", number=decimal(100 * share, places))
    odds = chance if isinstance(chance, Odds) else Odds(*chance.as_integer_ratio())
    return _("{number}%", number=odds.percent)


def listed(things: Iterable[object]) -> str:
    *others, last = map(str, things)
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last
