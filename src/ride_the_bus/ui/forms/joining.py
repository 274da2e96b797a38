"""Joining a room, or asking for a seat in it."""

from dataclasses import replace
from random import Random

from ...engine.players import Player, clean_name
from ...rooms import commands
from ...rooms.commands import Command
from ...rooms.model import Room
from ...rooms.people import roster, seat_requests
from ..links import join_path, linked, room_path
from ..pages.join import might_be
from ..request import Accepted
from ..viewer import Viewer
from ..words.default_names import named_newcomer
from .fields import number


def submit_join(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    """Seat a visitor, or ask for a seat on their behalf.

    A name that the room knows never takes a seat by itself. It leads to the question "Is that
    you?", whose answer names a person by their id.
    """
    device, memory = viewer.device, viewer.memory.entering(room.id)
    if room.people_on(device):
        return viewer.accepted(room_path(room), memory=memory)
    name = clean_name(viewer.fields.get("name", ""))
    memory = replace(memory, room_name=name or memory.room_name)
    command = _command(viewer, room, name)
    if command is None:
        return viewer.accepted(linked(join_path(room), name=name), memory=memory)
    after = commands.carry_out(room, command, viewer.request.now)
    if mine := after.people_on(device):
        # Remember the face that they were given, unless the browser already has a favourite.
        memory = replace(memory, face=memory.face or mine[0].face)
    is_table_view = viewer.fields.get("do") == "table-view"
    return viewer.accepted(room_path(room, "table" if is_table_view else ""), after, memory)


def _command(viewer: Viewer, room: Room, name: str) -> Command | None:
    """What to do for the visitor, or None if they must first answer "Is that you?"."""
    device, do = viewer.device, viewer.fields.get("do")
    if do == "table-view":
        return lambda room: room if room.may_see(device) else seat_requests.ask(room, device, None)
    if do == "cancel":
        return lambda room: seat_requests.cancel(room, device)
    if "person" in viewer.fields:
        return lambda room: _take_seat(room, device, number(viewer.fields, "person"))
    namesakes = [] if do == "another" else might_be(room, name)
    left_here = [each for each in room.people if each.device == device and do != "another"]
    own = [each for each in left_here if each in namesakes] if namesakes else left_here
    if len(own) == 1:
        return lambda room: _return(room, device, own[0].id, name)
    if namesakes:
        return None
    face = viewer.memory.face or viewer.memory.own_player.face
    return lambda room: roster.add_player(room, device, named_newcomer(Player(name), room), face)


def _take_seat(room: Room, device: str, person_id: int) -> Room:
    if roster.may_come_back(room, device, room.person(person_id)):
        return roster.come_back(room, device, person_id)
    return seat_requests.ask(room, device, person_id)


def _return(room: Room, device: str, person_id: int, name: str) -> Room:
    """Bring back someone who left from this device, and rename them if they gave a new name."""
    room = _take_seat(room, device, person_id)
    is_back = bool(room.people_on(device))
    return roster.rename_player(room, device, person_id, name) if is_back and name else room
