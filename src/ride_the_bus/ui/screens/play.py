"""A room's main screen: its lobby, its game or its results."""

from collections.abc import Mapping

from ...rooms import turns
from ...rooms.room import Room
from ..language import _
from ..viewer import Frame, Viewer
from ..visit import Page
from . import lobby, results
from .board import Board, board_of
from .company import banners_for, invitation
from .controls import Controls, controls_for
from .focus import focus_of


def show(viewer: Viewer, room: Room) -> Page:
    template, frame, values = main_screen(viewer, room)
    return viewer.page(
        "main.html", frame, **values, main=template, banners=banners_for(room, viewer.device)
    )


def show_table(viewer: Viewer, room: Room) -> Page:
    """The big screen: everything but the buttons, and the way to join."""
    template, frame, values = main_screen(viewer, room, on_table=True)
    values = {**values, "invitation": invitation(viewer, room)}
    return viewer.page("table.html", frame, **values, main=template)


def main_screen(
    viewer: Viewer, room: Room, *, on_table: bool = False
) -> tuple[str, Frame, Mapping[str, object]]:
    game = room.game
    shared = {"room": room, "on_table": on_table, "is_host": room.is_host(viewer.device)}
    if game is None:
        frame = Frame(_("Lobby"), room.rules, room, f"lobby {room.number}")
        return "lobby.html", frame, shared | lobby.values(viewer, room)
    if focus_of(game, room.seen).stage == "over":
        outcome = results.results_of(viewer, room, game)
        frame = Frame(outcome.title, room.rules, room, f"results {room.number}", "end")
        return "results.html", frame, shared | {"results": outcome}
    board = board_of(room)
    controls = Controls("wait") if on_table else controls_for(board.scene, viewer.device)
    moment = f"{room.number} {game.version} {room.seen}"
    frame = Frame(board.heading.title, room.rules, room, moment, _cues(board, controls))
    return "play.html", frame, shared | {"board": board, "controls": controls}


def _cues(board: Board, controls: Controls) -> str:
    room, focus = board.scene.room, board.scene.focus
    has_arrived = focus.called is None
    if room.code and controls.mode == "move" and turns.mover(room) and has_arrived:
        return "turn"
    return board.verdict.tone
