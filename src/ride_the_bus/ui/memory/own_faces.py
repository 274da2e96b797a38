"""The faces that a browser keeps: its owner's for rooms, and those of whoever shares it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...engine.players import Player
from ...rooms.model import Person, Room
from ...rooms.people.faces import read_face, with_wishes
from ...rooms.people.roster import PHONE_SEATS
from .cookie import Memory
from .player_keys import player_keys


def passengers_of(memory: Memory, players: Sequence[Player]) -> tuple[Person, ...]:
    """The players of a draft, with the faces that a deal would give them."""
    people = [
        Person(seat, player.name, "" if player.cpu else "this phone", player.cpu)
        for seat, player in enumerate(players)
    ]
    return with_wishes(people, _wishes(memory, people))


def with_own_faces(room: Room, memory: Memory, device: str, before: Room | None) -> Room:
    """This device's people get their remembered faces if free, or else keep those from before."""
    mine = room.people_on(device) if room.code else room.present
    wishes = _wishes(memory, mine)
    if room.code and len(mine) == 1 and memory.face:
        wishes[mine[0].id] = memory.face
    for person in before.people if before and before.id == room.id else ():
        if wishes.get(person.id) == "":
            wishes[person.id] = person.face
    return replace(room, people=with_wishes(room.people, wishes))


def with_first_face(memory: Memory, room: Room, device: str) -> Memory:
    """A face that came unasked is kept too, but never in place of one that was taken tonight."""
    return with_faces_of(memory, room, device) if room.code and not memory.face else memory


def with_faces_of(memory: Memory, room: Room, device: str) -> Memory:
    mine = room.people_on(device)
    if room.code:
        return replace(memory, face=min(mine).face) if mine else memory
    everyone = room.present
    return _remembering(memory, [m.player for m in everyone], [m.face for m in everyone])


def with_submitted_faces(
    memory: Memory, fields: Mapping[str, str], players: Mapping[int, Player]
) -> Memory:
    """`players` are those who stay, by their row in the setup's form."""
    faces = [fields.get(f"face{row}", "") for row in players]
    return _remembering(memory, list(players.values()), [f and read_face(f) for f in faces])


def _wishes(memory: Memory, people: Sequence[Person]) -> dict[int, str]:
    known = zip(people, player_keys([person.player for person in people]), strict=True)
    return {person.id: memory.faces.get(key, "") for person, key in known}


def _remembering(memory: Memory, players: Sequence[Player], faces: Sequence[str]) -> Memory:
    """Someone who sits a game out keeps their face."""
    chosen = {key: face for key, face in zip(player_keys(players), faces, strict=True) if face}
    absent = [(key, face) for key, face in memory.faces.items() if key not in chosen]
    return replace(memory, faces=dict([*absent, *chosen.items()][-PHONE_SEATS:]))
