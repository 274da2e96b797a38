"""Reading a choice of game and house rules from any form that can make one."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from ...engine.knock_ons import with_changes
from ...rooms.model import Room, Variant
from ...rooms.play import dealing
from ..memory.cookie import Memory


def chosen_changes(fields: Mapping[str, str]) -> dict[str, str]:
    """The rules that the pressed `choose` button sets. Its value is a query string."""
    return dict(parse_qsl(fields.get("choose", "")))


def chosen_variant(fields: Mapping[str, str], shown: Variant, memory: Memory) -> Variant:
    """The variant that a form asks for, starting from `shown`, which the form was drawn with.

    If the form names a different game, that comes with this browser's own house rules for it.
    """
    key = fields.get("game", shown.key)
    variant = shown if key == shown.key else memory.variant_for(key)
    if fields.get("do") == "reset":
        return variant._replace(rules=memory.usual_rules(variant))
    return variant._replace(rules=with_changes(variant.rules, chosen_changes(fields)))


def with_chosen_variant(room: Room, device: str, fields: Mapping[str, str], memory: Memory) -> Room:
    """The room with the variant that a form asks for.

    In a shared room, a chosen order of play also becomes a setting, so it outlasts a change of
    game.
    """
    variant = chosen_variant(fields, room.settings.variant, memory)
    if fields.get("do") == "reset":
        room = dealing.set_at_once(room, device, None)
    elif "order" in chosen_changes(fields):
        at_once = variant.rules.order == "together"
        room = dealing.set_at_once(room, device, at_once if room.shared else None)
    return dealing.set_rules(room, device, *variant)
