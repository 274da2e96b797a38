"""The host's controls, and who has them."""

from collections.abc import Collection
from dataclasses import replace

from ...engine.errors import IllegalMove, translatable
from ...engine.players import MAX_SEATS, Level
from ..errors import NotYours
from ..model import Claim, Person, Room
from . import notices


def set_locked(room: Room, device: str, locked: bool) -> Room:
    room.require_host(device)
    return replace(room, locked=locked)


def cover(room: Room, device: str, person_id: int, covered: bool) -> Room:
    """Let the host play for someone who has vanished, until their own phone moves again."""
    room.require_host(device)
    return room.with_person(_person(room, person_id)._replace(covered=covered))


def hand_to_computer(room: Room, device: str, person_id: int, level: Level | None) -> Room:
    """Have a computer play a person's seat; with no level, the person takes it back."""
    person = _person(room, person_id)
    room.require_say_over(person, device)
    return room.with_person(person._replace(cpu=level, covered=False))


def make_host(room: Room, device: str, person_id: int) -> Room:
    """The owner or the television gives the room away. A stand-in only passes the controls on."""
    room.require_host(device)
    successor = _person(room, person_id).device
    if room.is_theirs_to_give(device):
        room = replace(room, owner=successor, owner_places=())
    return hand_controls_to(room, successor)


def hand_controls_to(room: Room, device: str) -> Room:
    """Whenever they go to anyone but the owner, the owner's places are kept."""
    if device == room.host:
        return room
    places = room.owner_places or tuple(person.id for person in room.people_on(room.owner))
    is_own = device == room.owner and not room.owner_places
    # The first phone in a television's room takes nothing over, and finds Deal under its thumb.
    told = device if room.host or not room.television else ""
    room = replace(room, host=device, owner_places=() if is_own else places)
    return notices.notify(notices.withdraw(room, "host"), "host", told)


def replace_departed_host(room: Room) -> Room:
    """A host with no seat left passes the controls on, and an owner who left passes the room."""
    if not room.code:
        return room
    devices = [person.device for person in room.present if person.device]
    awake = [device for device in devices if device not in room.away]
    host = room.host if room.host in devices else next(iter(awake + devices), "")
    if room.owner not in devices and not room.owner_places:
        room = replace(room, owner=host)
    can_be_unlocked = bool(devices or room.television)
    return hand_controls_to(replace(room, locked=room.locked and can_be_unlocked), host)


def note_silence(room: Room, silent: Collection[str], heard: Collection[str]) -> Room:
    """Mark the phones that have dropped. If the host's is one, a player who is there stands in."""
    devices = dict.fromkeys(person.device for person in room.present if person.device)
    away = tuple(device for device in devices if device in silent or device in room.away)
    room = room if away == room.away else replace(room, away=away)
    there = (device for device in devices if device in heard and device not in away)
    return hand_controls_to(room, next(there, room.host)) if room.host in away else room


def claim_seat(room: Room, device: str, *person_ids: int) -> Room:
    """Ask the host for a seat back, from a new browser. Among namesakes, the host picks."""
    room.require_unlocked(device)
    claims = tuple(Claim(device, _person(room, person_id).id) for person_id in person_ids)
    others = tuple(other for other in room.claims if other.device != device)
    room = notices.withdraw(room, "declined", "moved", "removed", device=device)
    return replace(room, claims=(others + claims)[-MAX_SEATS:])


def answer_claim(room: Room, device: str, claimant: str, granted: bool) -> Room:
    room.require_host(device)
    claim = next((claim for claim in room.claims if claim.name == claimant), None)
    if claim is None:
        return room
    if claim.device == device:
        raise NotYours(translatable("Nobody can answer their own request."))
    settled = (
        [other for other in room.claims if other.device == claim.device] if granted else [claim]
    )
    room = replace(room, claims=tuple(other for other in room.claims if other not in settled))
    if granted:
        return _move_to_device(room, room.person(claim.member), claim.device)
    is_still_asking = any(other.device == claim.device for other in room.claims)
    return room if is_still_asking else notices.notify(room, "declined", claim.device)


def _move_to_device(room: Room, person: Person, device: str) -> Room:
    """A phone's first player takes along whoever shared it; anyone else moves alone."""
    sharing = room.people_on(person.device)
    takes_all = person == min(sharing)
    for moved in sharing if takes_all else (person,):
        room = room.with_person(moved._replace(device=device, cpu=None, covered=False))
    if takes_all:
        room = notices.notify(room, "moved", person.device)
    if takes_all and person.device == room.owner == room.host:
        room = replace(room, owner=device, owner_places=())
    if takes_all and person.device in (room.host, room.owner):
        room = hand_controls_to(room, device)
    return replace_departed_host(room)


def _person(room: Room, person_id: int) -> Person:
    person = room.person(person_id)
    if person.gone or not person.device:
        raise IllegalMove(translatable("That player is no longer at the table."))
    return person
