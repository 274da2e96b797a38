"""The way into a room: its code or link, then a name."""

from dataclasses import replace

from ...engine.players import name_key
from ...rooms.codes import CODE_LENGTH, id_in, read_code
from ...rooms.model import Person, Room
from ...rooms.people import seat_requests
from ..links import room_path
from ..request import Accepted, Page
from ..viewer import Alert, Frame, Viewer
from ..words.descriptions import description_of
from ..words.language import _
from .people import people_in


def ask_code(viewer: Viewer, typed: str) -> Page:
    if typed:
        if id_in(typed):
            text = _("That link leads to no room. Ask the host for a new one.")
        elif read_code(typed):
            text = _("No room has that code. Check it with the host.")
        else:
            text = _("That is no room code. A code is {count} letters.", count=CODE_LENGTH)
        viewer = replace(viewer, alert=Alert(text, 404))
    code = "" if id_in(typed) else typed[:32]
    return viewer.page("pages/code.html", Frame(_("Join a room")), code=code)


def show(viewer: Viewer, room: Room) -> Page | Accepted:
    if room.people_on(viewer.device):
        return viewer.accepted(room_path(room), memory=viewer.memory.entering(room.id))
    asked = _name_and_namesakes(viewer, room)
    return viewer.page(
        "pages/join.html",
        Frame(_("Join a room"), room.rules, moment="namesake" if asked["namesakes"] else "join"),
        room=room,
        people=people_in(room, ""),
        description=description_of(room.rules),
        **asked,
    )


def show_closed(viewer: Viewer, room: Room) -> Page:
    """Shown instead of any page of a room that this device may not see."""
    is_waiting = seat_requests.request_of(room, viewer.device) is not None
    title = _("Removed") if room.is_barred(viewer.device) else _("Locked")
    asked = _name_and_namesakes(viewer, room)
    moment = "namesake" if asked["namesakes"] else "closed"
    page = viewer.page(
        "pages/closed.html",
        Frame(title, room=room, moment=moment, waits=is_waiting),
        room=room,
        is_waiting=is_waiting,
        removed=[each for each in room.people if each.is_barred and each.device == viewer.device],
        **asked,
    )
    return page if viewer.alert else page._replace(status=403)


def to_table_view(viewer: Viewer, room: Room) -> Accepted:
    """A short address to type on a television."""
    return viewer.accepted(room_path(room, "table"))


def might_be(room: Room, name: str) -> list[Person]:
    """The humans whom the room knows by this name, and whom a visitor could be."""
    key = name_key(name)
    known = (each for each in room.people if each.has_left or each in room.present)
    return [each for each in known if not each.is_computer and name_key(each.name) == key]


def _name_and_namesakes(viewer: Viewer, room: Room) -> dict[str, object]:
    typed = viewer.fields.get("name")
    return {
        "name": viewer.memory.name_in_rooms if typed is None else typed,
        "namesakes": might_be(room, typed) if typed and not viewer.alert else [],
    }
