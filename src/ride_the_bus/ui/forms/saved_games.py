"""The forms of the "Our games" page. The field `game` names the saved game that is meant."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...rooms import commands
from ...rooms.model import Room, Variant
from ...rooms.play import dealing
from ..links import linked, way_back
from ..memory import saved_games
from ..memory.cookie import Memory
from ..pages.rules.page import can_change_rules
from ..pages.saved_games import is_own_variant, variant_to_save
from ..request import Accepted
from ..viewer import Viewer
from .fields import action, unreadable


def submit_saved_games(viewer: Viewer, rng: Random) -> Accepted:
    return action(viewer.fields, _ACTIONS)(viewer)


def _save_new(viewer: Viewer) -> Accepted:
    """Save the rules under a new name.

    If they were this browser's house rules for a preset, the preset goes back to its usual rules.
    """
    variant = _variant(viewer)
    memory = saved_games.with_new(viewer.memory, variant.rules, viewer.fields.get("name", ""))
    if is_own_variant(viewer, variant):
        memory = replace(memory, house_rules={**memory.house_rules, variant.rules.game: {}})
    return _having_saved(viewer, memory, memory.saved_games[-1])


def _save_changes(viewer: Viewer) -> Accepted:
    variant = _variant(viewer)
    return _having_saved(viewer, saved_games.with_changed(viewer.memory, variant), variant)


def _having_saved(viewer: Viewer, memory: Memory, variant: Variant) -> Accepted:
    """The saved game is the one to deal next, unless it was copied from someone else's game."""
    location, room = linked(way_back(viewer.fields), saved="yes"), _with_variant(viewer, variant)
    if room or not viewer.opened_from:
        memory = memory.choosing(variant)
    return viewer.accepted(location, room, memory)


def _rename(viewer: Viewer) -> Accepted:
    name, room = viewer.fields.get("game", ""), viewer.opened_from
    memory = saved_games.with_renamed(viewer.memory, name, viewer.fields.get("name", ""))
    if room and room.settings.name == name:
        place = [game.name for game in viewer.memory.saved_games].index(name)
        renamed = room.settings.variant._replace(name=memory.saved_games[place].name)
        return viewer.accepted(_here(viewer), _with_variant(viewer, renamed), memory)
    return viewer.accepted(_here(viewer), memory=memory)


def _delete(viewer: Viewer) -> Accepted:
    memory = saved_games.without(viewer.memory, viewer.fields.get("game", ""))
    return viewer.accepted(_here(viewer), memory=memory)


def _variant(viewer: Viewer) -> Variant:
    if variant := variant_to_save(viewer):
        return variant
    raise unreadable("back", viewer.fields.get("back", ""))


def _with_variant(viewer: Viewer, variant: Variant) -> Room | None:
    """The lobby that the page was opened from, set to this game. None unless the host asks."""
    room, device = viewer.opened_from, viewer.device
    if room is None or not can_change_rules(room, device):
        return None
    return commands.carry_out(
        room, lambda it: dealing.set_rules(it, device, *variant), viewer.request.now
    )


def _here(viewer: Viewer) -> str:
    return linked("/saved", back=way_back(viewer.fields))


_ACTIONS: dict[str, Callable[[Viewer], Accepted]] = {
    "save": _save_new,
    "save-changes": _save_changes,
    "rename": _rename,
    "delete": _delete,
}
