"""The lobby, where a room waits for the deal."""

from markupsafe import Markup

from ...rooms.model import Room
from ..viewer import Frame, Viewer
from ..words.language import _
from .evening import evening_in
from .people import invitation, people_in, roster_for


def draw(viewer: Viewer, room: Room, on_table: bool) -> tuple[Markup, Frame]:
    main = viewer.part(
        "pages/lobby.html",
        room=room,
        on_table=on_table,
        is_host=room.is_host(viewer.device),
        invitation=invitation(viewer, room),
        roster=roster_for(room, viewer.device),
        evening=evening_in(room),
    )
    return main, _frame(room)


def draw_bus_stop(viewer: Viewer, room: Room) -> tuple[Markup, Frame]:
    """The lobby as the table view shows it."""
    main = viewer.part(
        "pages/bus_stop.html",
        room=room,
        is_host=room.code is not None and room.is_host(viewer.device),
        invitation=invitation(viewer, room),
        people=people_in(room, ""),
    )
    return main, _frame(room)._replace(waits=True)


def _frame(room: Room) -> Frame:
    title = _("Lobby") if room.code else _("Next game")
    return Frame(title, room.rules, room, f"lobby {room.number}")
