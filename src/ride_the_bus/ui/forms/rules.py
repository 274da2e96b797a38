"""The rules page's forms, for one phone, for a room and for the adviser."""

from dataclasses import replace
from random import Random

from ...rooms import commands
from ...rooms.model import Room, Variant
from ..links import linked, room_path, way_back
from ..memory.phone_room import with_last_choices
from ..pages import adviser
from ..pages.rules.page import SECOND_PLAYER
from ..request import Accepted
from ..viewer import Viewer
from . import starting
from .choosing import chosen_changes, chosen_variant, with_chosen_variant
from .fields import action
from .playing import submit_in_room

_WAYS_TO_PLAY = {
    "deal": starting.deal,
    "duel": starting.deal_against_computer,
    "room": starting.open_to_other_phones,
    "own-phones": starting.open_room,
}


def submit_for_phone(viewer: Viewer, rng: Random) -> Accepted:
    """Change the rules of the next deal on this phone, or start playing by them.

    Rules that came in a link only replace this browser's own house rules once they are dealt.
    """
    fields, memory, before = viewer.fields, viewer.memory, viewer.room_to_set_up()
    phone_room = with_chosen_variant(before, viewer.device, fields, memory)
    variant = phone_room.settings.variant
    if fields.get("do") == "own-rules":
        memory = replace(memory, linked_variant=None)
    elif memory.linked_variant and memory.linked_variant.key == variant.key:
        memory = replace(memory, linked_variant=variant)
    else:
        memory = memory.choosing(variant)
    viewer, phone_room = viewer.remembering(memory), with_last_choices(phone_room, memory)
    if _is_a_choice(viewer):
        return starting.save_and_go_to(viewer, phone_room, rng, _answer(viewer, before, phone_room))
    return action(fields, _WAYS_TO_PLAY)(viewer, phone_room, rng)


def submit_for_room(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    if not _is_a_choice(viewer):
        return submit_in_room(viewer, room, rng)
    if room.game:
        return viewer.accepted(room_path(room))  # The page was left open, and the deal has come.
    chosen = with_chosen_variant(room, viewer.device, viewer.fields, viewer.memory)
    memory = viewer.memory.choosing(chosen.settings.variant)
    if room.id == memory.phone_room and room.shared is None and len(room.line_up) == 1:
        chosen = with_last_choices(chosen, memory)
    after = commands.carry_out(room, lambda _room: chosen, viewer.request.now)
    return viewer.accepted(_answer(viewer, room, after), None if after is room else after, memory)


def submit_for_adviser(viewer: Viewer, rng: Random) -> Accepted:
    """The adviser stores nothing: the choice only leads to another address."""
    position = adviser.position_in(viewer)
    rules = chosen_variant(viewer.fields, Variant(position.rules), viewer.memory).rules
    back = way_back(viewer.fields)
    return viewer.accepted(adviser.address(rules, position.cards, back, viewer.request.path))


def _is_a_choice(viewer: Viewer) -> bool:
    """Whether the form changes the rules, as opposed to starting a game."""
    return viewer.fields.get("do", "choose") in ("choose", "reset", "own-rules")


def _answer(viewer: Viewer, before: Room, after: Room) -> str:
    """The address to return to after a choice. Its `also` lists what else the choice changed."""
    fields, old, new = viewer.fields, before.settings.rules, after.settings.rules
    chosen = chosen_changes(fields)
    changed = [name for name in new.names if getattr(old, name) != getattr(new, name)]
    also = [name for name in changed if chosen and name not in chosen]
    also += [SECOND_PLAYER] * bool(chosen and len(after.line_up) > len(before.line_up))
    query = {"part": fields.get("part"), "also": ",".join(also), "back": fields.get("back")}
    given = {name: value for name, value in query.items() if value}
    page = linked(viewer.request.path, **given) if given else viewer.request.path
    # With no script the page is loaded anew, and should open at the same question.
    return f"{page}#rule-{list(chosen)[-1]}" if chosen.keys() & set(new.names) else page
