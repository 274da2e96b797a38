"""A room's main screen: its lobby or a tour's map, its game, its results or the podium."""

from markupsafe import Markup

from ...rooms.model import Room
from ...rooms.play import clock
from ..game import screen as game_screen
from ..game.controls import Controls, controls_for
from ..game.pauses import present
from ..game.read_out import read_out_keys
from ..game.viewpoint import seat_in_view
from ..links import room_path
from ..request import Accepted, Page
from ..viewer import Frame, Viewer
from . import daily, lobby, podium, results, ticket, tour


def show(viewer: Viewer, room: Room) -> Page | Accepted:
    if room.is_television(viewer.device) and not viewer.alert:
        return viewer.accepted(room_path(room, "table"))
    main, frame = main_screen(viewer, room)
    return viewer.page("pages/room_screen.html", frame, main=main)


def main_screen(viewer: Viewer, room: Room, *, on_table: bool = False) -> tuple[Markup, Frame]:
    seat = None if on_table else seat_in_view(room, viewer.device)
    shown = present(room, seat)
    if shown and shown.is_game_screen:
        now, is_host = viewer.request.now, room.is_host(viewer.device)
        for_table_view = Controls("table", seconds=clock.seconds_left(room, now), may_pause=is_host)
        controls = for_table_view if on_table else controls_for(shown, viewer.device, now)
        if label := daily.label(viewer, room):
            controls = controls._replace(daily_label=label)
        main, frame = game_screen.draw(room, seat, controls, viewer.request.site)
        return main if on_table else main + read_out_keys(shown, viewer.device), frame
    is_ticket = shown and shown.view.day and shown.view.outcome and shown.view.outcome.winners
    between_games = podium if room.shows_podium else tour if room.tour else lobby
    page = ticket if is_ticket else results if shown else between_games
    main, frame = page.draw(viewer, room, on_table)
    waits = room.code is not None and (on_table or not room.is_host(viewer.device))
    return main, frame._replace(waits=waits)
