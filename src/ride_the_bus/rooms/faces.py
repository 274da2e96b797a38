"""Every person is a passenger, with a face that nobody else in the room has."""

from collections.abc import Iterable

from ..engine.errors import BadInput, IllegalMove, quoted, translatable
from .room import Member, Room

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


def free_among(members: Iterable[Member]) -> list[str]:
    """Those of people who have left come last, as they may be back."""
    is_taken = {each.face: not each.gone for each in sorted(members, key=lambda m: not m.gone)}
    return sorted((face for face in FACES if not is_taken.get(face)), key=is_taken.__contains__)


def with_face(member: Member, others: Iterable[Member]) -> Member:
    """A person keeps their face while it is free, and otherwise gets one. Computers need none."""
    if not member.device:
        return member
    free = free_among(others) or FACES
    return member if member.face in free else member._replace(face=free[0])


def with_faces(members: Iterable[Member]) -> tuple[Member, ...]:
    seated: list[Member] = []
    for member in members:
        seated.append(member if member.face else with_face(member, seated))
    return tuple(seated)


def pick(room: Room, device: str, member_id: int, face: str) -> Room:
    member = room.member(member_id)
    room.require_say_over(member, device)
    if face not in FACES:
        raise BadInput(translatable("There is no face called {face}."), face=quoted(face))
    if face not in free_among(other for other in room.members if other != member):
        raise IllegalMove(translatable("Someone else has just taken that face."))
    return room if face == member.face else room.with_member(member._replace(face=face))
