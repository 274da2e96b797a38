"""Records which phones are away. The server notices when a phone goes silent and comes back."""

from collections.abc import Collection
from dataclasses import replace

from ..model import Room
from . import roster


def note_silence(room: Room, silent: Collection[str]) -> Room:
    away = tuple(device for device in room.phones if device in silent or device in room.away)
    if set(away) == set(room.away):
        return room
    return replace(room, access=replace(room.require_shared(), away=away))


def welcome_back(room: Room, device: str) -> Room:
    """Note that a device is back. If it is the owner's and they were sat out, they play again."""
    if device in room.away:
        away = tuple(other for other in room.away if other != device)
        room = replace(room, access=replace(room.require_shared(), away=away))
    owner = room.owner
    if owner and owner.sits_out and owner.device == device:
        room = roster.deal_in(room.with_person(replace(owner, sits_out=False)), owner.id)
    return room
