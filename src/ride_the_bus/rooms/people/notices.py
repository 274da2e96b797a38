"""News for one device, which stands on its screen until it is acknowledged."""

from dataclasses import replace

from ...engine.players import MAX_SEATS
from ..model import Notice, NoticeKind, PersonId, Room

# A device that has gone may never look again, so the oldest notices are dropped.
_KEPT = 3 * MAX_SEATS


def notify(room: Room, kind: NoticeKind, *devices: str, about: PersonId | None = None) -> Room:
    new = tuple(Notice(device, kind, about) for device in dict.fromkeys(devices))
    earlier = tuple(notice for notice in room.notices if notice not in new)
    return replace(room, notices=(earlier + new)[-_KEPT:])


def notify_everyone(room: Room, kind: NoticeKind) -> Room:
    return notify(room, kind, *room.phones, *room.screens)


def withdraw(room: Room, *kinds: NoticeKind, device: str | None = None) -> Room:
    """Take back news that is no longer true, from one device or from all."""
    kept = (n for n in room.notices if n.kind not in kinds or device not in (None, n.device))
    return replace(room, notices=tuple(kept))


def withdraw_refusals(room: Room, device: str) -> Room:
    """Take back the news that this device lost a seat or did not get one, as it tries again."""
    return withdraw(room, "declined", "lapsed", "moved", "removed", device=device)


def acknowledge(room: Room, device: str) -> Room:
    others = tuple(notice for notice in room.notices if notice.device != device)
    return room if others == room.notices else replace(room, notices=others)
