"""A phone that shows up again. Nothing that a stand-in did can keep the owner out."""

from dataclasses import replace

from ..model import Room
from . import notices, roster
from .hosting import hand_controls_to


def welcome_back(room: Room, device: str) -> Room:
    was_away = device in room.away
    if was_away:
        room = replace(room, away=tuple(other for other in room.away if other != device))
    if not device or not room.owner_places:
        return room
    if device == room.owner:
        return _restore_owner(room)
    return hand_controls_to(room, device) if was_away and holds_owners_place(room, device) else room


def holds_owners_place(room: Room, device: str) -> bool:
    """A stand-in gave it the owner's seat, so it is most likely the owner in a new browser."""
    return any(person.id in room.owner_places[:1] for person in room.people_on(device))


def _restore_owner(room: Room) -> Room:
    owner = room.owner
    for person in map(room.person, room.owner_places):
        room = room.with_person(person._replace(device=owner, cpu=None, covered=False, gone=False))
        if person.gone:
            room = roster.deal_in(room, person.id)
        elif person.device != owner:
            room = notices.notify(room, "moved", person.device)
    room = notices.withdraw(notices.withdraw(room, "host"), "moved", "removed", device=owner)
    claims = tuple(claim for claim in room.claims if claim.device != owner)
    return replace(room, host=owner, owner_places=(), claims=claims)
