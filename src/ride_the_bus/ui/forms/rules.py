"""The rules page's forms, for one phone, for a room and for the adviser."""

from dataclasses import replace
from random import Random

from ...rooms import commands
from ...rooms.model import Mix, Room
from ..links import linked, room_path, way_back
from ..memory.table import fitted
from ..pages import adviser
from ..pages.rules.page import SECOND_PLAYER
from ..request import Accepted
from ..viewer import Viewer
from . import starting
from .choosing import chosen_changes, chosen_mix, with_chosen_mix
from .fields import action
from .playing import submit_in_room

_WAYS_TO_PLAY = {
    "deal": starting.deal,
    "duel": starting.deal_against_computer,
    "room": starting.open_table_to_phones,
    "own-phones": starting.open_room,
}


def submit_for_phone(viewer: Viewer, rng: Random) -> Accepted:
    """Change the rules of the next deal on this phone, or start playing by them.

    Rules that came in a link only replace this browser's own house rules once they are dealt.
    """
    fields, memory, before = viewer.fields, viewer.memory, viewer.own_table()
    table = with_chosen_mix(before, viewer.device, fields, memory)
    mix = table.settings.mix
    if fields.get("do") == "own-rules":
        memory = replace(memory, linked_mix=None)
    elif memory.linked_mix and memory.linked_mix.key == mix.key:
        memory = replace(memory, linked_mix=mix)
    else:
        memory = memory.choosing(mix)
    viewer, table = viewer.remembering(memory), fitted(table, memory)
    if _is_a_choice(viewer):
        return starting.keep_table(viewer, table, rng, _answer(viewer, before, table))
    return action(fields, _WAYS_TO_PLAY)(viewer, table, rng)


def submit_for_room(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    if not _is_a_choice(viewer):
        return submit_in_room(viewer, room, rng)
    if room.game:
        return viewer.accepted(room_path(room))  # The page was left open, and the deal has come.
    chosen = with_chosen_mix(room, viewer.device, viewer.fields, viewer.memory)
    memory = viewer.memory.choosing(chosen.settings.mix)
    if room.id == memory.table and room.shared is None and len(room.line_up) == 1:
        chosen = fitted(chosen, memory)
    after = commands.carry_out(room, lambda _room: chosen, viewer.request.now)
    return viewer.accepted(_answer(viewer, room, after), None if after is room else after, memory)


def submit_for_adviser(viewer: Viewer, rng: Random) -> Accepted:
    """The adviser stores nothing: the choice only leads to another address."""
    position = adviser.position_in(viewer)
    rules = chosen_mix(viewer.fields, Mix(position.rules), viewer.memory).rules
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
