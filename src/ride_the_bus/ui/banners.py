"""What a room has to tell one device, above whatever page that device is on."""

from typing import NamedTuple

from ..engine.errors import translatable
from ..rooms.model import NoticeKind, Person, Room
from ..rooms.people.presence import holds_owners_place
from ..rooms.play import turns
from .words.labels import Label, person_labels
from .words.language import _, ngettext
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
    claims: list[tuple[str, Person, Label]]
    """For the host: each claimant, and whose seat they ask for."""
    claimed: Person | None
    """For a claimant: whose seat they are waiting for."""
    replaced: Person | None
    """For a person whose seat a computer is playing."""
    is_awaited: bool
    """The game waits for this device, which is on another page."""


def banners_for(room: Room, device: str, *, covers_game: bool) -> Banners | None:
    mine = room.people_on(device)
    claims = room.claims if room.is_host(device) else ()
    banners = Banners(
        [_(_NOTICES[notice.kind]) for notice in room.notices if notice.device == device],
        [] if covers_game else _status(room, mine),
        [(c.name, room.person(c.member), person_labels(room)[c.member]) for c in claims],
        next((room.person(claim.member) for claim in room.claims if claim.device == device), None),
        next((person for person in mine if person.cpu), None),
        covers_game and room.code is not None and turns.is_awaited(room, device),
    )
    return banners if any(banners) else None


def _status(room: Room, mine: tuple[Person, ...]) -> list[str]:
    lines = []
    dropped = [people[0] for people in map(room.people_on, room.away) if people]
    if len(dropped) > _MOST_NAMED:
        lines.append(ngettext("{n} phone is offline.", "{n} phones are offline.", len(dropped)))
    elif dropped:
        names = listed(person_labels(room)[person.id] for person in dropped)
        lines.append(
            ngettext("{names} is offline.", "{names} are offline.", len(dropped), names=names)
        )
    hosts = room.people_on(room.host)
    if hosts and room.host != room.owner and not holds_owners_place(room, room.host):
        lines.append(_("{name} stands in as host.", name=person_labels(room)[hosts[0].id]))
    if room.game and (late := [person for person in mine if room.seat_of(person) is None]):
        names = listed(person_labels(room)[person.id] for person in late)
        lines.append(_("Dealt into the next game: {names}.", names=names))
    return lines
