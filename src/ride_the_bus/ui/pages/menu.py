"""The drawer that slides over a room's main screen."""

import json
from dataclasses import replace

from ...engine.record import write_record
from ...rooms.model import Room
from ..links import room_path, way_back
from ..request import Accepted, Page
from ..viewer import Alert, Frame, Viewer
from ..words.guides import guide_to
from ..words.language import _
from . import history, problems, table_view
from .people import invitation, roster_for
from .room_screen import main_screen
from .rules.questions import rules_in_force


def show(viewer: Viewer, room: Room) -> Page:
    return drawer(viewer, room, "menu", _("Menu"))


def show_rules(viewer: Viewer, room: Room) -> Page:
    questions, meaning = rules_in_force(room.rules), guide_to(room.rules).outlook()
    return drawer(viewer, room, "rules", _("Rules in force"), questions=questions, outlook=meaning)


def show_history(viewer: Viewer, room: Room) -> Page:
    return drawer(viewer, room, "history", _("History"), history=history.page_of(viewer, room))


def show_players(viewer: Viewer, room: Room) -> Page:
    roster, invite = roster_for(room, viewer.device), invitation(viewer, room)
    return drawer(viewer, room, "players", _("Players"), roster=roster, invitation=invite)


def download_record(viewer: Viewer, room: Room) -> Page | Accepted:
    if room.game is None:
        return viewer.accepted(room_path(room))
    if room.game.hides_hands:
        reason = _("The record shows every hand, so it waits for the showdown.")
        return problems.show(replace(viewer, alert=Alert(reason, 403)))
    text = json.dumps(write_record(room.game), ensure_ascii=False)
    return Page(text, media_type="application/json", filename=f"ride-the-bus-{room.id[:6]}.json")


def drawer(viewer: Viewer, room: Room, name: str, title: str, **values: object) -> Page:
    """Draw the template `name` in a drawer over the room's screen.

    Closing "confirm" returns to the page that raised it. Any other returns to the room's screen.
    """
    opened_from = way_back(viewer.fields)
    is_from_table = opened_from == room_path(room, "table")
    back = opened_from if name == "confirm" or is_from_table else room_path(room)
    is_over_table = room.is_television(viewer.device) or is_from_table
    main, _frame = (
        table_view.draw(viewer, room) if is_over_table else main_screen(viewer, room, on_table=True)
    )
    return viewer.page(
        f"pages/menu/{name}.html",
        Frame(title, room.rules, room, name),
        main=main,
        room=room,
        back=back,
        is_host=room.is_host(viewer.device),
        on_table=False,
        **values,
    )
