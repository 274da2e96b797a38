"""The host's controls, and who owns the room.

The owner is a person, and `Room.host` is worked out from that. While the owner's phone is away,
another phone is the stand-in host. It has every control, but cannot take the room from the owner.
"""

from dataclasses import replace

from ...engine.errors import IllegalMove, translatable
from ...engine.players import Level
from ..errors import NotYours
from ..model import Autopilot, Covered, Person, PersonId, Phone, Room
from . import notices


def set_locked(room: Room, device: str, locked: bool) -> Room:
    room.require_host(device)
    return replace(room, access=replace(room.require_shared(), locked=locked))


def cover(room: Room, device: str, person_id: PersonId) -> Room:
    """Let the host play for someone who has vanished, until they take the seat back or move."""
    room.require_host(device)
    person, phone = _seated_human(room, person_id)
    return room.with_person(replace(person, control=Covered(phone)))


def hand_to_computer(room: Room, device: str, person_id: PersonId, level: Level) -> Room:
    person, phone = _seated_human(room, person_id)
    room.require_self_or_host(person, device)
    return room.with_person(replace(person, control=Autopilot(phone, level)))


def hand_back(room: Room, device: str, person_id: PersonId) -> Room:
    """Stop the host or a computer from playing for someone."""
    person, phone = _seated_human(room, person_id)
    room.require_self_or_host(person, device)
    return room.with_person(replace(person, control=Phone(phone)))


def may_give_room_away(room: Room, device: str) -> bool:
    return device in room.screens or (
        _is_owners_device(room, device) and not is_owner_in_doubt(room)
    )


def is_owner_in_doubt(room: Room) -> bool:
    """Whether a stand-in moved the owner's seat, and its earlier phone has not yet agreed."""
    shared = room.shared
    return shared is not None and any(
        handover.is_in_doubt and handover.person == shared.owner for handover in shared.handovers
    )


def require_may_give_room_away(room: Room, device: str) -> None:
    if not may_give_room_away(room, device):
        raise NotYours(
            translatable("This has to wait until your earlier phone has said that this is you.")
            if _is_owners_device(room, device)
            else translatable("Only the owner of the room can do that.")
        )


def give_room(room: Room, device: str, person_id: PersonId) -> Room:
    require_may_give_room_away(room, device)
    person, _phone = _seated_human(room, person_id)
    if room.owner:
        # Only an owner is counted as present while sitting out.
        room = room.with_person(replace(room.owner, sits_out=False))
    return replace(room, access=replace(room.require_shared(), owner=person.id))


def with_an_owner(room: Room) -> Room:
    """When the owner has left, or there is none yet, the host becomes the owner."""
    if room.shared is None or (room.owner and not room.owner.has_left):
        return room
    on_hosts_phone = room.people_on(room.host)
    owner = min(on_hosts_phone, key=lambda person: person.arrival).id if on_hosts_phone else None
    can_be_unlocked = owner is not None or bool(room.screens)
    access = replace(room.shared, owner=owner, locked=room.locked and can_be_unlocked)
    return replace(room, access=access)


def with_new_host_told(before: Room, after: Room) -> Room:
    """If the host has changed, send the new host a notice.

    None is sent to an owner who gets their own room back, or to the first person to join.
    """
    if after.host == before.host:
        return after
    after = notices.withdraw(after, "host")
    if not (before.owner and after.owner and after.host):
        return after
    is_owner_back = after.owner.id == before.owner.id and after.owner.device == after.host
    return after if is_owner_back else notices.notify(after, "host", after.host)


def _is_owners_device(room: Room, device: str) -> bool:
    return room.owner is not None and room.owner.device == device


def _seated_human(room: Room, person_id: PersonId) -> tuple[Person, str]:
    """The person and their device."""
    person = room.person(person_id)
    if person not in room.present or person.device is None:
        raise IllegalMove(translatable("That player is no longer at the table."))
    return person, person.device
