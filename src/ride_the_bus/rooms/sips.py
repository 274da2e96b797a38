"""Who sips, and how much at most. No score or ruling depends on it."""

from dataclasses import replace

from ..engine.errors import BadInput, quoted, translatable
from .room import Member, Room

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


def limit_of(room: Room, member: Member) -> int | None:
    """The lower of their own limit and the table's."""
    return min((n for n in (member.sip_limit, room.sip_cap) if n is not None), default=None)


def set_limit(room: Room, device: str, member_id: int, limit: int | None) -> Room:
    member = room.member(member_id)
    room.require_say_over(member, device)
    return room.with_member(member._replace(sip_limit=limit))


def set_cap(room: Room, device: str, cap: int | None) -> Room:
    room.require_host(device)
    return replace(room, sip_cap=cap)
