"""The first screen's form and the setup's: everything that leads to a deal or a lobby."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...engine.game import new_game
from ...engine.players import Player
from ...engine.rules import make_rules
from ...rooms import dealing, roster
from ..draft import Draft, remember, remembered_draft, submitted_draft
from ..labels import named
from ..links import room_path, with_rules
from ..viewer import Viewer
from ..visit import Accepted
from .fields import action, number, unreadable

Start = Callable[[Viewer, Draft, Random], Accepted]


def submit_home(viewer: Viewer, rng: Random) -> Accepted:
    fields, memory = viewer.fields, viewer.memory
    count = number(fields, "count") if "count" in fields else memory.count
    if count < 1:
        raise unreadable("count", fields["count"])
    roster.require_place_on_phone(count)
    memory = replace(memory, count=count, against_computer=fields.get("family") == "computer")
    draft = remembered_draft(memory, memory.rules_for(make_rules(fields.get("game")).game))
    return action(fields, _FROM_HOME)(viewer, draft, rng)


def submit_setup(viewer: Viewer, rng: Random) -> Accepted:
    draft = submitted_draft(viewer.fields, viewer.memory)
    if "remove" in viewer.fields:
        return _remove_player(viewer, draft, number(viewer.fields, "remove"))
    return action(viewer.fields, _FROM_SETUP)(viewer, draft, rng)


def _deal(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    players = [named(player, seat) for seat, player in enumerate(draft.cleaned().players)]
    seats = [str(seat) for seat in range(len(players))]
    if draft.first == "shuffle":
        rng.shuffle(players)
    elif draft.first in seats:
        players = players[int(draft.first) :] + players[: int(draft.first)]
    else:
        raise unreadable("first", draft.first)
    room = dealing.open_table(new_game(draft.rules, players), viewer.device, rng)
    memory = replace(remember(viewer.memory, draft), resume=room.id)
    return viewer.accepted(room_path(room), room, memory)


def _open_lobby(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    if not viewer.visit.site.has_rooms:
        raise unreadable("do", "room")
    memory = remember(viewer.memory, draft)
    room = dealing.open_lobby(draft.rules, named(Player(memory.own_name), 0), viewer.device, rng)
    return viewer.accepted(room_path(room), room, replace(memory, resume=room.id))


def _keep_editing(viewer: Viewer, draft: Draft, rng: Random | None = None) -> Accepted:
    if draft.rules.is_race and len(draft.players) == 1 and viewer.memory.game != draft.rules.game:
        draft = draft._replace(players=(*draft.players, viewer.memory.rival))
    location = with_rules("/setup", draft.rules, first=draft.first)
    return viewer.accepted(location, memory=remember(viewer.memory, draft))


def _go_back(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    return viewer.accepted("/", memory=remember(viewer.memory, draft))


def _add_player(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    roster.require_place_on_phone(len(draft.players) + 1)
    return _keep_editing(viewer, draft._replace(players=(*draft.players, Player(""))))


def _remove_player(viewer: Viewer, draft: Draft, seat: int) -> Accepted:
    players = tuple(player for at, player in enumerate(draft.players) if at != seat)
    return _keep_editing(viewer, Draft(draft.rules, players or (Player(""),)))


_FROM_HOME: dict[str, Start] = {"deal": _deal, "room": _open_lobby, "setup": _keep_editing}
_FROM_SETUP: dict[str, Start] = {
    "deal": _deal,
    "room": _open_lobby,
    "update": _keep_editing,
    "reset": _keep_editing,
    "add": _add_player,
    "back": _go_back,
}
