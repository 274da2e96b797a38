"""Describes a game in a sentence or two, for someone who is choosing one.

None of these sentences mentions drink, because families see them on the first screen too.
"""

from typing import assert_never

from ...analysis.game_estimate import estimate_game
from ...engine.rules import Rules
from .goal import how_it_is_decided, how_to_ride, how_to_shed, how_to_start
from .language import _, ngettext


def description_of(rules: Rules, *, alone: bool = False) -> str:
    match rules.kind.course:
        case "bus" if alone and not rules.needs_rival:
            return f"{_('Get off the bus')}. {how_to_ride(rules)}"
        case "bus":
            return " ".join(filter(None, (how_to_start(rules), how_to_shed(rules), _ending(rules))))
        case "race":
            return _("Guess card after card until you miss. The most points win.")
        case "trips":
            return _("Guess cards to build a pot of points. Hop off before a miss loses it.")
        case unknown:
            assert_never(unknown)


def differences(rules: Rules) -> list[str]:
    """Sentences about rules that the description leaves out, to tell similar games apart."""
    found = []
    if rules.give and rules.questions_asked:
        found.append(_("A right guess gives its penalty to someone else."))
    if rules.kind.course == "bus" and rules.bus not in ("questions", "none"):
        found.append(_("{rule}: {value}", rule=_("The bus"), value=how_to_ride(rules)))
    return found


def length_of(rules: Rules, players: int) -> str:
    players = max(players, 2 if rules.needs_rival else 1)
    minutes = max(1, round(estimate_game(rules, players).minutes))
    return ngettext("About {n} minute", "About {n} minutes", minutes)


def _ending(rules: Rules) -> str:
    """How the game is decided, worded so that it makes sense without the stakes."""
    is_by_misses = rules.who_rides == "usual" and not (rules.pyramid or rules.two_rows)
    if is_by_misses and rules.bus != "none":
        return _("Whoever does worst has to ride the bus.")
    return how_it_is_decided(rules)
