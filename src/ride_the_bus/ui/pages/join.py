"""The way into a room: its code, then a name."""

from dataclasses import replace

from ...rooms.codes import CODE_LENGTH, read_code
from ...rooms.model import Room
from ..links import room_path
from ..request import Accepted, Page
from ..viewer import Alert, Frame, Viewer
from ..words.language import _
from .people import people_in


def ask_code(viewer: Viewer, typed: str) -> Page:
    if typed:
        text = (
            _("No room has that code. Check it with the host.")
            if read_code(typed)
            else _("That is no room code. A code is {count} letters.", count=CODE_LENGTH)
        )
        viewer = replace(viewer, alert=Alert(text, 404))
    return viewer.page("pages/code.html", Frame(_("Join a room")), code=typed[:32])


def show(viewer: Viewer, room: Room) -> Page | Accepted:
    if room.people_on(viewer.device):
        return viewer.accepted(room_path(room), memory=viewer.memory.entering(room.id))
    return viewer.page(
        "pages/join.html",
        Frame(_("Join a room"), room.rules, moment="join"),
        room=room,
        name=viewer.fields.get("name", viewer.memory.name_in_rooms),
        people=[] if room.locked else people_in(room, ""),
    )


def to_table_view(viewer: Viewer, room: Room) -> Page | Accepted:
    """A short address to type on a television. A locked room's code opens nothing."""
    if room.locked and not room.is_in(viewer.device):
        viewer = replace(viewer, alert=Alert(_("The host has locked this room."), 403))
        return ask_code(viewer, "")
    return viewer.accepted(room_path(room, "table"))
