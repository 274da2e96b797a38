"""Gives each human an animal's face that nobody else in the room has."""

from dataclasses import replace

from ...engine.errors import BadInput, IllegalMove, quoted, translatable
from ..model import Person, PersonId, Room

# In the order of ui/static/heads.svg. There are as many as seats, so one is always free.
FACES = (
    "cat",
    "bear",
    "rabbit",
    "frog",
    "bird",
    "owl",
    "pig",
    "panda",
    "fox",
    "dog",
    "mouse",
    "lion",
    "monkey",
    "dragon",
    "sheep",
    "octopus",
)


def free_for(person: Person, room: Room) -> list[str]:
    """The faces that this person could take.

    Those of absent people come last, as their owners may come back.
    """
    taken = {other.face for other in room.present if other.id != person.id}
    known = {other.face for other in room.people if other.id != person.id}
    return sorted((face for face in FACES if face not in taken), key=known.__contains__)


def with_face(person: Person, room: Room) -> Person:
    """A person keeps their face while it is free, and otherwise gets one. Computers need none."""
    if person.is_computer:
        return person
    free = free_for(person, room) or FACES
    return person if person.face in free else replace(person, face=free[0])


def read_face(name: str) -> str:
    if name not in FACES:
        raise BadInput(translatable("There is no face called {face}."), face=quoted(name))
    return name


def pick(room: Room, device: str, person_id: PersonId, face: str) -> Room:
    person = room.person(person_id)
    room.require_self_or_host(person, device)
    if person not in room.present or person.is_computer:
        raise IllegalMove(translatable("That player is no longer at the table."))
    if read_face(face) not in free_for(person, room):
        raise IllegalMove(translatable("Someone else has just taken that face."))
    return room if face == person.face else room.with_person(replace(person, face=face))
