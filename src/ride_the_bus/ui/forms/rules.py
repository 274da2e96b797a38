"""Reading a choice of game and house rules from a form."""

from collections.abc import Mapping

from ...engine.rules import Rules, make_rules
from ..memory.cookie import Memory


def submitted_rules(fields: Mapping[str, str], shown: Rules, memory: Memory) -> Rules:
    """A rule's field is named for its game, so that picking another game leaves it behind.

    `shown` are the rules that the form was drawn with. Another game starts from this browser's own.
    """
    game = make_rules(fields.get("game", shown.game)).game
    if fields.get("do") == "reset":
        return make_rules(game)
    before, prefix = shown if game == shown.game else memory.linked_or_own_rules(game), f"{game}."
    chosen = {k.removeprefix(prefix): v for k, v in fields.items() if k.startswith(prefix)}
    return make_rules(game, {**before.overrides(), **chosen})
