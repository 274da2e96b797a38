"""Every person is a passenger, with a face that nobody else in the room has."""

from collections.abc import Iterable, Mapping, Sequence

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


def with_wishes(members: Sequence[Member], wishes: Mapping[int, str]) -> tuple[Member, ...]:
    """Give these members their faces afresh, by id. Those who wish for none are served last."""
    settled = {member.id: member for member in members if member.id not in wishes}
    for member in sorted(members, key=lambda member: not wishes.get(member.id)):
        if member.id in wishes:
            wishing = member._replace(face=wishes[member.id])
            settled[member.id] = with_face(wishing, settled.values())
    return tuple(settled[member.id] for member in members)


def read_face(name: str) -> str:
    if name not in FACES:
        raise BadInput(translatable("There is no face called {face}."), face=quoted(name))
    return name


def pick(room: Room, device: str, member_id: int, face: str) -> Room:
    member = room.member(member_id)
    room.require_say_over(member, device)
    if member.gone or not member.device:
        raise IllegalMove(translatable("That player is no longer at the table."))
    if read_face(face) not in free_among(other for other in room.members if other != member):
        raise IllegalMove(translatable("Someone else has just taken that face."))
    return room if face == member.face else room.with_member(member._replace(face=face))
