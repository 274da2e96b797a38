"""Who sips, and how much at most. No score or ruling depends on it."""

from dataclasses import replace

from ...engine.errors import BadInput, quoted, translatable
from ..model import Person, Room

CAPS = (3, 5, 10, 15, 20)
FOR_POINTS = 0
"""The limit of someone who plays for points."""


def read_limit(typed: str) -> int | None:
    """A blank is no limit."""
    limits = {"": None} | {str(limit): limit for limit in (FOR_POINTS, *CAPS)}
    if typed not in limits:
        raise BadInput(
            translatable("A limit on sips cannot be {value}. Choose from: {allowed}."),
            value=quoted(typed),
            allowed=", ".join(filter(None, limits)),
        )
    return limits[typed]


def limit_of(room: Room, person: Person) -> int | None:
    """The lower of their own limit and the table's."""
    return min((n for n in (person.sip_limit, room.sip_cap) if n is not None), default=None)


def set_limit(room: Room, device: str, person_id: int, limit: int | None) -> Room:
    person = room.person(person_id)
    room.require_say_over(person, device)
    return room.with_person(person._replace(sip_limit=limit))


def set_cap(room: Room, device: str, cap: int | None) -> Room:
    room.require_host(device)
    return replace(room, sip_cap=cap)
