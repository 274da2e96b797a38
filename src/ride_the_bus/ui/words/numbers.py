"""Amounts, chances and lists in words."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from ...engine.odds import Odds
from ...engine.rules import Rules
from .language import _, ngettext, pgettext

# Spanish says "e Inés" and "e Hilda", but "y Hierro".
_I_SOUND = re.compile(r"\W*([ií]|h[ií](?![aeo]))", re.IGNORECASE)


def amount(count: int, rules: Rules) -> str:
    if rules.unit == "sips":
        return ngettext("{n} sip", "{n} sips", count)
    return ngettext("{n} point", "{n} points", count)


def average_amount(mean: Fraction, rules: Rules) -> str:
    """Such as "1.5 sips". Gettext's plurals take only whole numbers, so French is handled here."""
    shown, is_small = decimal(mean), round(float(mean), 1) < 2
    if rules.unit == "sips" and is_small:
        return pgettext("below 2", "{decimal} sips", decimal=shown)
    if rules.unit == "sips":
        return _("{decimal} sips", decimal=shown)
    if is_small:
        return pgettext("below 2", "{decimal} points", decimal=shown)
    return _("{decimal} points", decimal=shown)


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
    if not others:
        return last
    parts = {"others": ", ".join(others), "last": last}
    if _I_SOUND.match(last):
        return pgettext("before an i sound", "{others} and {last}", **parts)
    return _("{others} and {last}", **parts)


def some_of(things: Sequence[object], most: int = 4) -> str:
    """Like `listed`, but a long list ends in "and 3 more"."""
    if len(things) <= most:
        return listed(things)
    return listed([*things[: most - 1], _("{count} more", count=len(things) - most + 1)])
