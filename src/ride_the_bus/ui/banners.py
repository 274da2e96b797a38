"""What a room has to tell one device, above whatever page that device is on."""

from typing import NamedTuple

from ..engine.errors import translatable
from ..rooms import turns
from ..rooms.returning import holds_owners_place
from ..rooms.room import Member, NoticeKind, Room
from .labels import Label, member_labels
from .language import _, ngettext
from .words.numbers import listed

# More names would bury a small screen. The list of players marks every one.
_MOST_NAMED = 3
_NOTICES: dict[NoticeKind, str] = {
    "declined": translatable("The host has declined your request for that seat."),
    "host": translatable("You are now the host."),
    "moved": translatable("Your seat has moved to another phone."),
    "removed": translatable("The host has removed you from this room."),
    "rewound": translatable("The server lost the last few moves. Play goes on from here."),
}


class Banners(NamedTuple):
    notices: list[str]
    """They stand until they are acknowledged."""
    status: list[str]
    """They stand above the game for as long as they are true."""
    claims: list[tuple[str, Member, Label]]
    """For the host: each claimant, and whose seat they ask for."""
    claimed: Member | None
    """For a claimant: whose seat they are waiting for."""
    replaced: Member | None
    """For a person whose seat a computer is playing."""
    is_awaited: bool
    """The game waits for this device, which is on another page."""


def banners_for(room: Room, device: str, *, covers_game: bool) -> Banners | None:
    mine = room.members_on(device)
    claims = room.claims if room.is_host(device) else ()
    banners = Banners(
        [_(_NOTICES[notice.kind]) for notice in room.notices if notice.device == device],
        [] if covers_game else _status(room, mine),
        [(c.name, room.member(c.member), member_labels(room)[c.member]) for c in claims],
        next((room.member(claim.member) for claim in room.claims if claim.device == device), None),
        next((member for member in mine if member.cpu), None),
        covers_game and room.code is not None and turns.is_awaited(room, device),
    )
    return banners if any(banners) else None


def _status(room: Room, mine: tuple[Member, ...]) -> list[str]:
    lines = []
    dropped = [members[0] for members in map(room.members_on, room.away) if members]
    if len(dropped) > _MOST_NAMED:
        lines.append(ngettext("{n} phone is offline.", "{n} phones are offline.", len(dropped)))
    elif dropped:
        names = listed(member_labels(room)[member.id] for member in dropped)
        lines.append(
            ngettext("{names} is offline.", "{names} are offline.", len(dropped), names=names)
        )
    hosts = room.members_on(room.host)
    if hosts and room.host != room.owner and not holds_owners_place(room, room.host):
        lines.append(_("{name} stands in as host.", name=member_labels(room)[hosts[0].id]))
    if room.game and (late := [member for member in mine if room.seat_of(member) is None]):
        names = listed(member_labels(room)[member.id] for member in late)
        lines.append(_("Dealt into the next game: {names}.", names=names))
    return lines
