"""The table view: an onlooker's screen in a frame, with the join code and the host's buttons."""

from markupsafe import Markup

from ...rooms.evening import standings
from ...rooms.model import Room
from ..game.controls import table_controls
from ..game.pauses import present
from ..request import Page
from ..viewer import Frame, Viewer
from . import lobby
from .people import invitation
from .room_screen import main_screen
from .rules.forecast import refusal


def show(viewer: Viewer, room: Room) -> Page:
    main, frame = draw(viewer, room)
    return viewer.page("pages/room_screen.html", frame, main=main)


def draw(viewer: Viewer, room: Room) -> tuple[Markup, Frame]:
    shown = present(room, None)
    is_in_lobby = not (shown or room.shows_podium or room.tour)
    main, frame = (
        lobby.draw_bus_stop(viewer, room)
        if is_in_lobby
        else main_screen(viewer, room, on_table=True)
    )
    is_playing = shown and shown.is_game_screen
    framed = viewer.part(
        "pages/table_view.html",
        main=main,
        room=room,
        can_end=standings.can_end(room),
        can_play_again=shown and not is_playing and refusal(room) is None,
        invitation=invitation(viewer, room),
        is_host=room.code is not None and room.is_host(viewer.device),
        controls=shown and is_playing and table_controls(shown, viewer.device, viewer.request.now),
    )
    return framed, frame._replace(moment=f"table {frame.moment}")
