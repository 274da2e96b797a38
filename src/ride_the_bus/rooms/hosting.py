"""The host's controls, and who has them."""

from collections.abc import Collection
from dataclasses import replace

from ..engine.errors import IllegalMove, translatable
from ..engine.players import MAX_SEATS, Level
from .room import Claim, Member, Room


def set_locked(room: Room, device: str, locked: bool) -> Room:
    room.require_host(device)
    return replace(room, locked=locked)


def cover(room: Room, device: str, member_id: int, covered: bool) -> Room:
    """Let the host play for someone who has vanished, until their own phone moves again."""
    room.require_host(device)
    return room.with_member(_person(room, member_id)._replace(covered=covered))


def hand_to_computer(room: Room, device: str, member_id: int, level: Level | None) -> Room:
    """Have a computer play a person's seat; with no level, the person takes it back."""
    member = _person(room, member_id)
    room.require_say_over(member, device)
    return room.with_member(member._replace(cpu=level, covered=False))


def make_host(room: Room, device: str, member_id: int) -> Room:
    room.require_host(device)
    successor = _person(room, member_id).device
    return replace(room, host=successor, owner=successor)


def replace_departed_host(room: Room) -> Room:
    """A host with no seat left passes the controls to the first person who has one."""
    devices = [member.device for member in room.present if member.device]
    if not room.code or not devices:
        return room
    host = room.host if room.host in devices else devices[0]
    return replace(room, host=host, owner=room.owner if room.owner in devices else host)


def stand_in(room: Room, connected: Collection[str]) -> Room:
    """The host has been silent for too long: a player who is connected gets the controls.

    Failing that, someone who asks for a seat back does, as nobody is there to answer them.
    """
    devices = [member.device for member in room.present] + [claim.device for claim in room.claims]
    host = next((device for device in devices if device and device in connected), room.host)
    return room if room.host in connected or host == room.host else replace(room, host=host)


def welcome_back(room: Room, device: str) -> Room:
    return replace(room, host=device) if device == room.owner != room.host else room


def claim_seat(room: Room, device: str, *member_ids: int) -> Room:
    """Ask the host for a seat back, from a new browser. Among namesakes, the host picks."""
    room.require_unlocked(device)
    claims = tuple(Claim(device, _person(room, member_id).id) for member_id in member_ids)
    others = tuple(other for other in room.claims if other.device != device)
    return replace(room, claims=(others + claims)[-MAX_SEATS:])


def answer_claim(room: Room, device: str, claimant: str, granted: bool) -> Room:
    room.require_host(device)
    claim = next((claim for claim in room.claims if claim.name == claimant), None)
    if claim is None:
        return room
    settled = (
        [other for other in room.claims if other.device == claim.device] if granted else [claim]
    )
    room = replace(room, claims=tuple(other for other in room.claims if other not in settled))
    return _move_to_device(room, room.member(claim.member), claim.device) if granted else room


def _move_to_device(room: Room, member: Member, device: str) -> Room:
    """A phone's first player takes along whoever shared it; anyone else moves alone."""
    sharing = room.members_on(member.device)
    takes_all = member == min(sharing)
    for moved in sharing if takes_all else (member,):
        room = room.with_member(moved._replace(device=device, cpu=None, covered=False))
    if takes_all and member.device == room.owner:
        return replace(room, host=device, owner=device)
    return replace_departed_host(room)


def _person(room: Room, member_id: int) -> Member:
    member = room.member(member_id)
    if member.gone or not member.device:
        raise IllegalMove(translatable("That player is no longer at the table."))
    return member
