"""Every person is a passenger, with a face that nobody else in the room has."""

from collections.abc import Iterable, Mapping, Sequence

from ...engine.errors import BadInput, IllegalMove, quoted, translatable
from ..model import Person, Room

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


def free_among(people: Iterable[Person]) -> list[str]:
    """Those of people who have left come last, as they may be back."""
    is_taken = {each.face: not each.gone for each in sorted(people, key=lambda m: not m.gone)}
    return sorted((face for face in FACES if not is_taken.get(face)), key=is_taken.__contains__)


def with_face(person: Person, others: Iterable[Person]) -> Person:
    """A person keeps their face while it is free, and otherwise gets one. Computers need none."""
    if not person.device:
        return person
    free = free_among(others) or FACES
    return person if person.face in free else person._replace(face=free[0])


def with_faces(people: Iterable[Person]) -> tuple[Person, ...]:
    seated: list[Person] = []
    for person in people:
        seated.append(person if person.face else with_face(person, seated))
    return tuple(seated)


def with_wishes(people: Sequence[Person], wishes: Mapping[int, str]) -> tuple[Person, ...]:
    """Give these people their faces afresh, by id. Those who wish for none are served last."""
    settled = {person.id: person for person in people if person.id not in wishes}
    for person in sorted(people, key=lambda person: not wishes.get(person.id)):
        if person.id in wishes:
            wishing = person._replace(face=wishes[person.id])
            settled[person.id] = with_face(wishing, settled.values())
    return tuple(settled[person.id] for person in people)


def read_face(name: str) -> str:
    if name not in FACES:
        raise BadInput(translatable("There is no face called {face}."), face=quoted(name))
    return name


def pick(room: Room, device: str, person_id: int, face: str) -> Room:
    person = room.person(person_id)
    room.require_say_over(person, device)
    if person.gone or not person.device:
        raise IllegalMove(translatable("That player is no longer at the table."))
    if read_face(face) not in free_among(other for other in room.people if other != person):
        raise IllegalMove(translatable("Someone else has just taken that face."))
    return room if face == person.face else room.with_person(person._replace(face=face))
