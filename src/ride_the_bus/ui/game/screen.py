"""Draws a game screen from the stage's presenter and one device's controls."""

from markupsafe import Markup

from ...rooms.model import Room
from ...rooms.play import seals
from ..links import room_path
from ..render.cache import cached
from ..render.templates import macro
from ..request import Site
from ..viewer import Frame
from .camps import camps_of
from .controls import Controls
from .hints import hint_for
from .pauses import pause_of, present

_game = macro("game/game.html", "game")


@cached
def draw(room: Room, seat: int | None, controls: Controls, site: Site, /) -> tuple[Markup, Frame]:
    """The game as `seat` sees it, or as an onlooker does if that is None."""
    shown = present(room, seat)
    assert shown is not None
    view, mode = shown.view, controls.mode
    pause = pause_of(shown) if shown.paused else None
    is_to_move = mode == "move" and not controls.is_sealed
    turn_arrives = room.code and is_to_move and view.turn is not None and not shown.called
    verdict = shown.panel
    is_hit = any(each.is_fresh and each.tone == "wrong" for each in controls.receipts.lines)
    tone = "wrong" if is_hit else verdict.tone
    cues = "turn" if turn_arrives and tone != "wrong" else tone
    moment = f"{room.number} {view.version} {room.seen}"
    if room.step.is_showdown_open:
        moment += " showdown"
    if shown.takes_sides:
        moment += " sides"
    hint, camps = hint_for(shown, controls), camps_of(shown, controls.side)
    return _game(shown, pause, verdict, hint, camps, controls, site.href, room_path(room)), Frame(
        shown.heading().title,
        room.rules,
        room,
        moment=f"{moment} {shown.seat} {controls.part}" if seals.choosers(room) else moment,
        cues="nudge" if controls.is_nudged else cues,
        waits=room.code is not None and not is_to_move and mode != "pause",
    )
