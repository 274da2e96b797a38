"""The people in a room: who is here, and how to invite more."""

from typing import NamedTuple

from markupsafe import Markup

from ...rooms.room import Member, Room
from ..labels import Label, member_labels
from ..language import _
from ..qr import qr_code
from ..viewer import Viewer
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


class Person(NamedTuple):
    member: Member
    name: Label
    notes: list[str]
    is_mine: bool


def invitation(viewer: Viewer, room: Room) -> Invitation | None:
    if room.code is None:
        return None
    link = viewer.link_for_others(f"/join/{room.code}")
    return Invitation(room.code, link, qr_code(link) if viewer.visit.site.guest_url else None)


def people_in(room: Room, device: str) -> list[Person]:
    names, mine = member_labels(room), room.members_on(device)
    return [
        Person(member, names[member.id], _notes(room, member, device), member in mine)
        for member in room.present
    ]


def _notes(room: Room, member: Member, device: str) -> list[str]:
    in_a_room = room.code is not None and bool(member.device)
    sips = room.rules.unit == "sips"
    leads_the_phone = in_a_room and room.members_on(member.device)[0] == member
    notes = {
        _("host"): leads_the_phone and room.is_host(member.device),
        _("offline"): member.device in room.away,
        _("this phone"): in_a_room and member.device == device,
        level_name(member.cpu): member.cpu is not None,
        _("plays for points"): sips and member.sip_limit == 0,
        _("up to {count} sips", count=member.sip_limit): sips and bool(member.sip_limit),
        _("the host plays for them"): member.covered,
        _("joins the next game"): room.game is not None and room.seat_of(member) is None,
    }
    return [note for note, applies in notes.items() if applies]
