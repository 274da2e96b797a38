"""Limits on sips, for one person or for the whole room. No score or ruling depends on them."""

from dataclasses import replace

from ...engine.errors import BadInput, quoted, translatable
from ..model import EarlierLimits, Person, PersonId, Room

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


def limit_of(room: Room, person: Person, position: int | None = None) -> int | None:
    """The lower of the person's own limit and the room's. None means no limit.

    Given a `position` in the game's log, it is the limit that held when that entry was played.
    """
    if room.playing and position is not None:
        for earlier in room.playing.earlier_limits:
            if position < earlier.until and person.id in earlier.limits:
                return earlier.limits[person.id]
    limits = (person.sip_limit, room.settings.sip_cap)
    return min((limit for limit in limits if limit is not None), default=None)


def has_limits(room: Room) -> bool:
    """Whether anyone has a limit, or had one earlier in this game."""
    if room.settings.sip_cap is not None or (room.playing and room.playing.earlier_limits):
        return True
    return any(person.sip_limit is not None for person in room.people)


def set_limit(room: Room, device: str, person_id: PersonId, limit: int | None) -> Room:
    person = room.person(person_id)
    room.require_self_or_host(person, device)
    return room.with_person(replace(person, sip_limit=limit))


def set_cap(room: Room, device: str, cap: int | None) -> Room:
    room.require_host(device)
    return replace(room, settings=replace(room.settings, sip_cap=cap))


def with_earlier_limits(before: Room, after: Room) -> Room:
    """When a limit changes, note the old ones, so that sips already asked for stay as they were."""
    playing, version = after.playing, before.moment.version
    if playing is None or before.number != after.number or version < 1:
        return after
    limits = {each: limit_of(before, before.person(each)) for each in before.seats}
    is_noted = any(earlier.until == version for earlier in playing.earlier_limits)
    if is_noted or limits == {each: limit_of(after, after.person(each)) for each in before.seats}:
        return after
    earlier_limits = (*playing.earlier_limits, EarlierLimits(version, limits))
    return replace(after, phase=replace(playing, earlier_limits=earlier_limits))
