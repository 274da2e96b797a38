"""A game's goal and stake in plain words, made from the rules in force."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, assert_never

from ...engine.questions import SET_SIZE
from ...engine.rules import Rules
from ...engine.stakes import RACE_POINTS, crash_cost, penalty, pot, pyramid_values, two_rows_values
from .language import _
from .numbers import amount, listed
from .ride import gauntlet_rule

Worded = Callable[[int], str]
"""Turns a number into an amount, such as "2 sips"."""


class Goal(NamedTuple):
    title: str
    """What everyone is after, in a few words: "Stay off the bus"."""
    text: str
    """What to do and what is at stake, for someone who has never heard of the game."""


def goal_of(rules: Rules, *, alone: bool = False, worded: Worded | None = None) -> Goal:
    """The game's goal. Amounts are in the rules' unit, unless `worded` is given to word them."""
    worded = worded or partial(amount, rules=rules)
    match rules.kind.course:
        case "bus" if alone and rules.bus != "none":
            return Goal(_("Get off the bus"), f"{how_to_ride(rules)} {_crash(rules, worded)}")
        case "bus":
            title = _("Score the least") if rules.bus == "none" else _("Stay off the bus")
            parts = (_calls(rules, worded), _on_the_table(rules, worded), how_it_is_decided(rules))
            return Goal(title, " ".join(filter(None, parts)))
        case "race":
            text = _(
                "Guess cards until you miss. Right guesses score {amounts}. "
                "The highest score wins.",
                amounts=_series(RACE_POINTS, worded),
            )
            return Goal(_("Score the most points"), text)
        case "trips":
            text = _(
                "Right guesses build a pot of {amounts}. Hop off to keep it: a miss loses it all.",
                amounts=_series([pot(rules, calls + 1) for calls in range(SET_SIZE)], worded),
            )
            return Goal(_("Score the most points"), text)
        case unknown:
            assert_never(unknown)


def how_to_start(rules: Rules) -> str:
    if rules.opening == "deal":
        return _("Everyone gets {count} cards.", count=rules.hand_size)
    return _("Guess three cards.") if rules.opening == "three" else _("Guess four cards.")


def _calls(rules: Rules, worded: Worded) -> str:
    if rules.opening == "deal":
        return how_to_start(rules)
    costs = [penalty(rules, held) for held in range(rules.questions_asked)]
    if len(set(costs)) == 1:
        cost = _("A miss costs {amount}.", amount=worded(costs[0]))
    else:
        cost = _("Misses cost {amounts}.", amounts=_series(costs, worded))
    gift = _("Right guesses cost someone else.") if rules.give else ""
    return f"{how_to_start(rules)} {cost} {gift}".rstrip()


def _on_the_table(rules: Rules, worded: Worded) -> str:
    """What to do with the pyramid or the two rows. With dealt hands it also names the stakes."""
    if rules.opening == "deal":
        values = pyramid_values(rules) or two_rows_values(rules)
        worth = {"lowest": values[0], "highest": worded(values[-1])}
        if rules.hands == "hidden":
            return _("Match or lie to shed one and give {lowest} to {highest}.", **worth)
        if rules.pyramid:
            return _("Match one to shed it and give {lowest} to {highest}.", **worth)
        return _("On a match you take or give {lowest} to {highest}.", **worth)
    return how_to_shed(rules)


def how_to_shed(rules: Rules) -> str:
    if rules.hands == "hidden":
        return _("Then shed them, by a match or a lie.")
    if rules.pyramid:
        return _("Then match them in the pyramid.")
    return _("Then match them to take or give.") if rules.two_rows else ""


def how_it_is_decided(rules: Rules) -> str:
    """Who rides the bus, or with no bus who wins."""
    if rules.bus == "none":
        return _("The lowest score wins.")
    if rules.who_rides == "hand-total":
        return _("The highest hand rides the bus.")
    if rules.pyramid:
        return _("Most cards left rides the bus.")
    if rules.two_rows:
        return _("The highest score rides the bus.")
    return _("Whoever has the most rides the bus.")


def how_to_ride(rules: Rules) -> str:
    match rules.bus:
        case "questions":
            return _("Guess four cards in a row.")
        case "higher-lower":
            return _("Guess higher or lower {count} times in a row.", count=rules.bus_length)
        case "pictures":
            return _("Turn {count} cards with no jack, queen, king or ace.", count=rules.bus_length)
        case "high-cards":
            return _("Turn {count} cards with no ten, picture or ace.", count=rules.bus_length)
        case "gauntlet":
            return _("Turn all {count} cards.", count=rules.bus_length)
        case "none":
            return ""
        case unknown:
            assert_never(unknown)


def _crash(rules: Rules, worded: Worded) -> str:
    if rules.bus == "gauntlet":
        return gauntlet_rule()
    if rules.bus_cost == "flat":
        cost = worded(crash_cost(rules, 0))
        return _("A miss costs {amount}, and you start again.", amount=cost)
    return _("A miss costs more the further you get, and you start again.")


def _series(counts: Sequence[int], worded: Worded) -> str:
    """Only the last number carries the unit: "1, 2, 3 and 4 sips"."""
    return listed([*counts[:-1], worded(counts[-1])])
