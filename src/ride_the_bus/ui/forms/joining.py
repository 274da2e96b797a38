"""Joining a room with its code."""

from dataclasses import replace
from random import Random

from ...engine.players import Player, clean_name
from ...rooms.model import Room
from ...rooms.people import hosting, roster
from ..links import room_path
from ..memory.own_faces import with_first_face, with_own_faces
from ..request import Accepted
from ..viewer import Viewer
from ..words.default_names import named_newcomer


def submit_join(viewer: Viewer, room: Room, rng: Random) -> Accepted:
    """A name that is already seated is most often its owner, back in another browser."""
    device, memory = viewer.device, viewer.memory.entering(room.id)
    if room.people_on(device):
        return viewer.accepted(room_path(room), memory=memory)
    player = Player(clean_name(viewer.fields.get("name", "")))
    seated = [each.id for each in roster.namesakes(room, player.name, gone=False)]
    if seated and viewer.fields.get("do") != "another":
        after = hosting.claim_seat(room, device, *seated)
    else:
        after = roster.add_player(room, device, named_newcomer(player, room))
        after = with_own_faces(after, memory, device, room)
        memory = with_first_face(memory, after, device)
    if player.name:
        memory = replace(memory, room_name=player.name)
    return viewer.accepted(room_path(room), after, memory)
