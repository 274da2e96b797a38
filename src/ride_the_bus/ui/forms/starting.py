"""The first screen's form and the setup's: everything that leads to a deal or a lobby."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...engine.game import new_game
from ...engine.players import Player
from ...engine.rules import make_rules
from ...rooms.model import Room
from ...rooms.people import roster
from ...rooms.play import dealing
from ..links import room_path
from ..memory.own_faces import with_first_face, with_own_faces, with_submitted_faces
from ..memory.setup import (
    Draft,
    is_duel,
    remember,
    remembered_draft,
    remembered_players,
    submitted_draft,
)
from ..memory.sip_limits import as_remembered, with_submitted_limits
from ..pages.confirm import ask_first
from ..request import Accepted
from ..viewer import Viewer
from ..words.default_names import named
from .fields import action, number, unreadable

Start = Callable[[Viewer, Draft, Random], Accepted]


def submit_home(viewer: Viewer, rng: Random) -> Accepted:
    """What the form leaves out is as the draft has it."""
    fields, memory = viewer.fields, viewer.memory
    count = number(fields, "count") if "count" in fields else memory.count
    if count < 1:
        raise unreadable("count", fields["count"])
    roster.require_place_on_phone(count)
    is_against = fields["family"] == "computer" if "family" in fields else memory.against_computer
    game = make_rules(fields.get("game", memory.game)).game
    viewer = viewer.remembering(
        replace(memory, game=game, count=count, against_computer=is_against)
    )
    return action(fields, _FROM_HOME)(viewer, remembered_draft(viewer.memory).with_a_person(), rng)


def submit_setup(viewer: Viewer, rng: Random) -> Accepted:
    draft = submitted_draft(viewer.fields, viewer.memory)
    removed = number(viewer.fields, "remove") if "remove" in viewer.fields else None
    staying = {row: player for row, player in enumerate(draft.players) if row != removed}
    memory = with_submitted_limits(viewer.memory, viewer.fields, staying)
    viewer = viewer.remembering(with_submitted_faces(memory, viewer.fields, staying))
    if removed is not None:
        return _remove_player(viewer, draft, removed)
    draft = draft.cut_to_fit() if "then" in viewer.fields else draft
    return action(viewer.fields, _FROM_SETUP)(viewer, draft, rng)


def _deal(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    """A phone that has played before goes on with its evening."""
    game, last = new_game(draft.rules, _seated(draft, rng)), viewer.resumable
    if last and not last.code:
        return _enter(viewer, draft, dealing.deal_to(last, viewer.device, game))
    room = dealing.open_table(game, viewer.device, rng)
    dealing.require_own_phones(room)
    return _enter(viewer, draft, room)


def _invite(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    """From the first screen the host sits down alone, as the others bring their own phones."""
    return _open_lobby(viewer, draft, rng, [named(Player(viewer.memory.name_in_rooms), 0)])


def _host_on_television(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    _require_rooms(viewer)
    return _enter(viewer, draft, dealing.open_on_television(draft.rules, viewer.device, rng))


def _move_to_room(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    return _open_lobby(viewer, draft, rng, _seated(draft, rng))


def _open_lobby(viewer: Viewer, draft: Draft, rng: Random, players: list[Player]) -> Accepted:
    _require_rooms(viewer)
    return _enter(viewer, draft, dealing.open_lobby(draft.rules, players, viewer.device, rng))


def _require_rooms(viewer: Viewer) -> None:
    if not viewer.request.site.has_rooms:
        raise unreadable("do", viewer.fields["do"])


def _enter(viewer: Viewer, draft: Draft, room: Room) -> Accepted:
    """Who goes first is chosen for one deal only."""
    memory = remember(viewer.memory, draft)
    room = with_own_faces(as_remembered(room, memory), memory, viewer.device, viewer.room)
    memory = with_first_face(memory, room, viewer.device)
    if viewer.resumable and (question := ask_first(viewer, viewer.resumable)):
        return viewer.accepted(question, memory=memory)
    return viewer.accepted(room_path(room), room, replace(memory.entering(room.id), first="0"))


def _seated(draft: Draft, rng: Random) -> list[Player]:
    players = [named(player, seat) for seat, player in enumerate(draft.cleaned().players)]
    if draft.first == "shuffle":
        return rng.sample(players, len(players))
    return players[int(draft.first) :] + players[: int(draft.first)]


def _stay_home(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    return viewer.accepted("/")


def _keep_editing(viewer: Viewer, draft: Draft, rng: Random | None = None) -> Accepted:
    return viewer.accepted("/setup", memory=remember(viewer.memory, draft))


def _update(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    """A game that needs a rival gets one, and that computer does not follow into another game."""
    memory, needs_rival = viewer.memory, draft.rules.kind.needs_rival
    needed_rival = make_rules(viewer.fields.get("was", "party")).kind.needs_rival
    if needs_rival and not needed_rival and len(draft.players) == 1:
        draft = draft._replace(players=(*draft.players, memory.rival))
    elif needed_rival and not needs_rival and is_duel(draft.players):
        others = remembered_players(memory)[1 : memory.count]
        draft = Draft(draft.rules, (draft.players[0], *others))
    return _keep_editing(viewer, draft)


def _add_player(viewer: Viewer, draft: Draft, rng: Random) -> Accepted:
    roster.require_place_on_phone(len(draft.players) + 1)
    known = remembered_players(viewer.memory)[len(draft.players)]
    newcomer = Player("") if known in draft.players else known
    return _keep_editing(viewer, draft._replace(players=(*draft.players, newcomer)))


def _remove_player(viewer: Viewer, draft: Draft, seat: int) -> Accepted:
    staying = {str(at): player for at, player in enumerate(draft.players) if at != seat}
    moved_up = {was: str(now) for now, was in enumerate(staying)} | {"shuffle": "shuffle"}
    players = tuple(staying.values()) or (Player(""),)
    return _keep_editing(viewer, Draft(draft.rules, players, moved_up.get(draft.first, "0")))


_FROM_HOME: dict[str, Start] = {
    "deal": _deal,
    "room": _invite,
    "television": _host_on_television,
    "update": _stay_home,
}
_FROM_SETUP: dict[str, Start] = {
    "deal": _deal,
    "room": _move_to_room,
    "update": _update,
    "reset": _keep_editing,
    "add": _add_player,
}
