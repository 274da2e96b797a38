"""Changing some house rules, together with whatever else has to change to allow them."""

from collections.abc import Mapping
from typing import Any

from .rules import PRESETS, Rules, allowed_changes, make_rules

_PYRAMID_ROWS = 4
"""For a game that needs a pyramid, and has none of its own."""


def with_changes(rules: Rules, changes: Mapping[str, object]) -> Rules:
    """The changes are made, and other rules give way where the mix would be refused.

    Raises BadInput for an unknown rule or value, or if the changes clash with each other.
    """
    wanted = allowed_changes(PRESETS[rules.game], changes)
    rules = rules._replace(**wanted)
    for name in wanted:
        rules = rules._replace(**(_needed_by(name, rules) | wanted))
    return make_rules(rules.game, rules.spelled_out())


def _needed_by(name: str, rules: Rules) -> dict[str, Any]:
    """What other rules have to be, for this one to have the value that it has."""
    pyramid = rules.pyramid or PRESETS[rules.game].pyramid or _PYRAMID_ROWS
    match name:
        case "pyramid" if rules.pyramid:
            return {"two_rows": False}
        case "two_rows" if rules.two_rows:
            return {"pyramid": 0, "hands": "open"}
        case "pyramid" | "two_rows" if not (rules.pyramid or rules.two_rows):
            opening = "four" if rules.opening == "deal" else rules.opening
            return {"opening": opening, "hands": "open"}
        case "opening" if rules.opening == "deal" and not rules.two_rows:
            return {"pyramid": pyramid}
        case "hands" if rules.hands == "hidden":
            odds = "set" if rules.odds == "deck" else rules.odds
            return {"pyramid": pyramid, "two_rows": False, "odds": odds}
        case "odds" if rules.odds == "deck":
            return {"hands": "open"}
    return {}
