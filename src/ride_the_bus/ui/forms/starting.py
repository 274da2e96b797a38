"""The ways to start playing: a deal or a tour on this phone, or a shared room."""

from dataclasses import replace
from random import Random

from ...engine.players import Player
from ...rooms import commands
from ...rooms.codes import new_id
from ...rooms.evening import tour
from ...rooms.model import Room
from ...rooms.people import faces, line_up, sips
from ...rooms.play import dealing
from ..links import room_path
from ..memory.cookie import Memory
from ..memory.phone_room import UNSAVED, new_player, remembered
from ..pages.confirm import ask_first
from ..request import Accepted
from ..viewer import Viewer
from ..words.default_names import named
from .fields import number, unreadable


def save_and_go_to(viewer: Viewer, phone_room: Room, rng: Random, location: str) -> Accepted:
    """Save the phone's room as it has been set up, and go to `location`."""
    phone_room = _ready_to_save(viewer, phone_room, rng)
    return viewer.accepted(location, phone_room, remembered(viewer.memory, phone_room))


def deal(viewer: Viewer, phone_room: Room, rng: Random) -> Accepted:
    lobby = tour.leave(phone_room, viewer.device, phone_room.moment)
    dealt = dealing.deal(lobby, viewer.device, lobby.moment, rng)
    return _enter_if_sure(viewer, phone_room, dealt, _question(viewer), rng)


def start_tour(viewer: Viewer, phone_room: Room, rng: Random) -> Accepted:
    """Start a tour. It clears the standings of the phone's room, so it may ask first."""
    dealt = tour.start(
        phone_room, viewer.device, phone_room.moment, number(viewer.fields, "stops"), rng
    )
    question = ask_first(viewer, phone_room) if phone_room.id != UNSAVED else None
    return _enter_if_sure(viewer, phone_room, dealt, question or _question(viewer), rng)


def _enter_if_sure(
    viewer: Viewer, phone_room: Room, dealt: Room, question: str | None, rng: Random
) -> Accepted:
    """Go to the dealt game, or first to the page at `question` if there is one."""
    if question:
        return save_and_go_to(viewer, phone_room, rng, question)
    dealt = _ready_to_save(viewer, dealt, rng)
    return _enter(viewer, dealt, remembered(viewer.memory, dealt))


def deal_against_computer(viewer: Viewer, phone_room: Room, rng: Random) -> Accepted:
    """Everyone but the first person sits this game out."""
    return deal(
        viewer, line_up.for_duel(phone_room, new_player, named(viewer.memory.rival, 1)), rng
    )


def open_to_other_phones(viewer: Viewer, phone_room: Room, rng: Random) -> Accepted:
    """Give the phone's room a join code. Its people and its evening are kept."""
    _require_rooms(viewer)
    if question := _question(viewer):
        return save_and_go_to(viewer, phone_room, rng, question)
    lobby = _ready_to_save(viewer, tour.leave(phone_room, viewer.device, phone_room.moment), rng)
    room = dealing.invite_phones(lobby, viewer.device, rng)
    return _enter(viewer, room, remembered(viewer.memory, lobby))


def open_room(viewer: Viewer, phone_room: Room, rng: Random) -> Accepted:
    """Open a new shared room with only the host in it, as the others bring their own phones."""
    memory, device = viewer.memory, viewer.device
    host = named(Player(memory.name_in_rooms), 0)
    room = dealing.open_lobby(phone_room.settings.rules, [host], device, rng)
    room = dealing.set_rules(room, device, *phone_room.settings.variant)
    if face := memory.face or memory.own_player.face:
        room = faces.pick(room, device, room.people[0].id, face)
    room = sips.set_limit(room, device, room.people[0].id, memory.own_player.sip_limit)
    return _open(viewer.remembering(replace(memory, face=room.people[0].face)), room)


def host_on_television(viewer: Viewer, phone_room: Room, rng: Random) -> Accepted:
    room = dealing.open_on_television(phone_room.settings.rules, viewer.device, rng)
    return _open(viewer, dealing.set_rules(room, viewer.device, *phone_room.settings.variant))


def _open(viewer: Viewer, room: Room) -> Accepted:
    """Enter a new shared room. The phone's room is untouched, so its evening can go on."""
    _require_rooms(viewer)
    if question := _question(viewer):
        return viewer.accepted(question)
    return _enter(viewer, sips.set_cap(room, viewer.device, viewer.memory.sip_cap), viewer.memory)


def _enter(viewer: Viewer, room: Room, memory: Memory) -> Accepted:
    memory = memory.choosing(room.settings.variant)
    return viewer.accepted(room_path(room), room, memory.entering(room.id))


def _ready_to_save(viewer: Viewer, phone_room: Room, rng: Random) -> Room:
    if phone_room.id == UNSAVED or viewer.phone_room is None:
        return replace(phone_room, id=new_id(rng))
    return commands.carry_out(viewer.phone_room, lambda _before: phone_room, viewer.request.now)


def _question(viewer: Viewer) -> str | None:
    """The path of the page that asks before the current game is left, if one is needed."""
    return ask_first(viewer, viewer.resumable) if viewer.resumable else None


def _require_rooms(viewer: Viewer) -> None:
    if not viewer.request.site.has_rooms:
        raise unreadable("do", viewer.fields["do"])
