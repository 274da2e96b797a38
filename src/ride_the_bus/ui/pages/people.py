"""The people in a room: who is here, and how to invite more."""

from typing import NamedTuple

from markupsafe import Markup

from ...rooms.model import Person, Room
from ..render.qr import qr_code
from ..viewer import Viewer
from ..words.labels import Label, person_labels
from ..words.language import _
from ..words.rules import level_name


class Invitation(NamedTuple):
    code: str
    link: str
    qr: Markup | None
    """None when no other phone could reach the link."""

    @property
    def address(self) -> str:
        """What to type for the first screen, which asks for the code."""
        return self.link.rpartition("/join/")[0].rpartition("://")[2]


class Listed(NamedTuple):
    person: Person
    name: Label
    notes: list[str]
    is_mine: bool


def invitation(viewer: Viewer, room: Room) -> Invitation | None:
    if room.code is None:
        return None
    link = viewer.link_for_others(f"/join/{room.code}")
    return Invitation(room.code, link, qr_code(link) if viewer.request.site.guest_url else None)


def people_in(room: Room, device: str) -> list[Listed]:
    names, mine = person_labels(room), room.people_on(device)
    return [
        Listed(person, names[person.id], _notes(room, person, device), person in mine)
        for person in room.present
    ]


def _notes(room: Room, person: Person, device: str) -> list[str]:
    in_a_room = room.code is not None and bool(person.device)
    sips = room.rules.unit == "sips"
    leads_the_phone = in_a_room and room.people_on(person.device)[0] == person
    notes = {
        _("host"): leads_the_phone and room.is_host(person.device),
        _("offline"): person.device in room.away,
        _("this phone"): in_a_room and person.device == device,
        level_name(person.cpu): person.cpu is not None,
        _("plays for points"): sips and person.sip_limit == 0,
        _("up to {count} sips", count=person.sip_limit): sips and bool(person.sip_limit),
        _("the host plays for them"): person.covered,
        _("joins the next game"): room.game is not None and room.seat_of(person) is None,
    }
    return [note for note, applies in notes.items() if applies]
