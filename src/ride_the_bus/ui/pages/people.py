"""The people in a room: who is here, and how to invite more."""

from typing import NamedTuple

from markupsafe import Markup

from ...rooms.evening.standings import so_far
from ...rooms.model import Person, Room
from ...rooms.people.hosting import may_give_room_away
from ...rooms.people.roster import may_come_back
from ...rooms.people.sips import FOR_POINTS
from ..links import join_path
from ..render.qr import qr_code
from ..viewer import Viewer
from ..words.default_names import as_typed
from ..words.labels import Label, person_labels
from ..words.language import _
from ..words.rules import level_name


class Invitation(NamedTuple):
    code: str
    link: str
    address: str
    """What to type for the first screen, which asks for the code."""
    qr: Markup | None
    """None when no other phone could reach the link."""


class Listed(NamedTuple):
    """One person in the lobby or in the list of players."""

    person: Person
    name: Label
    notes: list[str]
    tags: list[str]
    """The few notes that fit under a face in the lobby."""
    is_mine: bool


class Roster(NamedTuple):
    """The list of players, as one device may change it."""

    people: list[Listed]
    absent: list[Person]
    may_give_room_away: bool


def invitation(viewer: Viewer, room: Room) -> Invitation | None:
    if room.code is None:
        return None
    link = viewer.link_for_others(join_path(room))
    address = link.rpartition("/join/")[0].rpartition("://")[2]
    return Invitation(
        room.code, link, address, qr_code(link) if viewer.request.site.guest_url else None
    )


def people_in(room: Room, device: str) -> list[Listed]:
    names, mine = person_labels(room), room.people_on(device)
    return [
        Listed(
            person,
            names[person.id],
            _notes(room, person, device),
            _tags(room, person, device),
            person in mine,
        )
        for person in room.present
    ]


def roster_for(room: Room, device: str) -> Roster:
    absent = absent_from(room, device)
    return Roster(people_in(room, device), absent, may_give_room_away(room, device))


def absent_from(room: Room, device: str) -> list[Person]:
    """Those whom this device can bring back. Anyone with no name and no standing is left out."""
    played = {*so_far(room).totals, *room.seats}
    return [
        person
        for person in room.people
        if person.device in (device, None)
        and person not in room.line_up
        and (person.id in played or as_typed(person.player))
        and may_come_back(room, device, person)
    ]


def _host(room: Room) -> Person | None:
    on_hosts_phone = room.people_on(room.host) if room.shared else ()
    return room.owner if room.owner in on_hosts_phone else next(iter(on_hosts_phone), None)


def _tags(room: Room, person: Person, device: str) -> list[str]:
    tags = {
        _("you"): room.shared is not None and room.people_on(device) == (person,),
        _("host"): person == _host(room),
        _("offline"): person.device in room.away,
        _("points"): person.sip_limit == FOR_POINTS,
        _("sits out"): person.sits_out,
    }
    return [tag for tag, applies in tags.items() if applies]


def _notes(room: Room, person: Person, device: str) -> list[str]:
    in_a_room = room.shared is not None
    sips = room.rules.unit == "sips"
    notes = {
        _("host"): person == _host(room),
        _("offline"): person.device in room.away,
        _("this phone"): in_a_room and person.device == device,
        level_name(person.cpu): person.cpu is not None,
        _("plays for points"): person.sip_limit == FOR_POINTS,
        _("up to {count} sips", count=person.sip_limit): sips and bool(person.sip_limit),
        _("the host plays for them"): person.is_covered,
        _("sits out"): person.sits_out,
        _("joins the next game"): room.game is not None
        and room.seat_of(person) is None
        and not person.sits_out,
    }
    return [note for note, applies in notes.items() if applies]
