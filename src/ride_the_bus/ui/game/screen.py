"""A game screen: what the stage's presenter shows to everyone, over one device's controls."""

from markupsafe import Markup

from ...engine.flow import Stage
from ..links import room_path
from ..render.cache import drawn_once
from ..render.templates import macro
from ..viewer import Frame, Viewer
from .controls import Controls
from .hints import hint_for
from .pauses import pause_of
from .presenter import Presenter

_game = macro("game/game.html", "game")


def draw(viewer: Viewer, shown: Presenter[Stage], controls: Controls) -> tuple[Markup, Frame]:
    room, view, mode = shown.room, shown.view, controls.mode
    pause = pause_of(shown) if shown.paused else None
    is_to_move = mode == "move" and not controls.is_sealed
    turn_arrives = room.code and is_to_move and view.turn is not None and not shown.called
    verdict = drawn_once(room, "verdict", view.seat, caller=shown.verdict)
    cues = "turn" if turn_arrives and verdict.tone != "wrong" else verdict.tone
    moment = f"{room.number} {view.version} {room.seen}"
    hint = hint_for(shown, controls)
    return _game(shown, pause, verdict, hint, controls, viewer.href, room_path(room)), Frame(
        shown.heading().title,
        room.rules,
        room,
        moment=f"{moment} {shown.seat} {controls.part}" if view.choosers else moment,
        cues="nudge" if controls.is_nudged else cues,
        waits=room.code is not None and not is_to_move and mode != "pause",
    )
