"""Reading a choice of game and house rules from any form that can make one."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from ...engine.knock_ons import with_changes
from ...rooms.model import Mix, Room
from ...rooms.play import dealing
from ..memory.cookie import Memory


def chosen_changes(fields: Mapping[str, str]) -> dict[str, str]:
    """The rules that the pressed `choose` button sets. Its value is a query string."""
    return dict(parse_qsl(fields.get("choose", "")))


def chosen_mix(fields: Mapping[str, str], shown: Mix, memory: Memory) -> Mix:
    """The mix that a form asks for, starting from `shown`, which the form was drawn with.

    If the form names a different game, that comes with this browser's own house rules for it.
    """
    key = fields.get("game", shown.key)
    mix = shown if key == shown.key else memory.mix_for(key)
    if fields.get("do") == "reset":
        return mix._replace(rules=memory.usual_rules(mix))
    return mix._replace(rules=with_changes(mix.rules, chosen_changes(fields)))


def with_chosen_mix(room: Room, device: str, fields: Mapping[str, str], memory: Memory) -> Room:
    """The room with the mix that a form asks for.

    In a shared room, a chosen order of play also becomes a setting, so it outlasts a change of
    game.
    """
    mix = chosen_mix(fields, room.settings.mix, memory)
    if fields.get("do") == "reset":
        room = dealing.set_at_once(room, device, None)
    elif "order" in chosen_changes(fields):
        at_once = mix.rules.order == "together"
        room = dealing.set_at_once(room, device, at_once if room.shared else None)
    return dealing.set_rules(room, device, *mix)
