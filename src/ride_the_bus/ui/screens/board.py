"""The parts of a game screen that are the same for everyone, drawn once for each change."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from ...engine.cards import ALL_CARDS
from ...engine.moves import STOP
from ...engine.stages.calls import Calls
from ...engine.stages.pyramid import card_values
from ...rooms.room import Room
from ..html import render
from ..language import _, spoken
from ..words.calls import question_text
from ..words.numbers import amount
from .layouts import contenders_of, pyramid_of
from .pauses import Pause, pause_of
from .question import Call, calls_of, shown_odds, strip_of
from .scene import Scene, scene_of
from .standings import Heading, Seat, heading_of, seats_of
from .trip import trip_of
from .verdict import Verdict, verdict_of


class Board(NamedTuple):
    scene: Scene
    heading: Heading
    seats: list[Seat]
    verdict: Verdict
    pause: Pause | None
    calls: tuple[Call, ...]
    gift: int
    """What the player to move has to give away, if anything."""
    can_stop: bool
    upper: Markup
    """Scores, heading, cards and verdict."""
    prompt: Markup
    """The destination board and what hangs under it."""


@dataclass(frozen=True, slots=True)
class _ThisVery:
    """A cache key for one room object, which saves comparing all that is in it."""

    room: Room

    def __hash__(self) -> int:
        return id(self.room)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ThisVery) and other.room is self.room


def board_of(room: Room) -> Board:
    return _board(_ThisVery(room), spoken())


@lru_cache(maxsize=64)
def _board(key: _ThisVery, language: str) -> Board:
    game = key.room.game
    assert game is not None
    scene = scene_of(key.room, game)
    pause = pause_of(scene) if scene.focus.paused else None
    ask = None if pause else game.ask
    heading, seats, verdict = heading_of(scene), seats_of(scene), verdict_of(scene)
    gift = 0 if pause else _gift(scene)
    upper = render(
        f"play/{scene.focus.stage}.html",
        heading=heading,
        seats=seats,
        verdict=verdict,
        rules=game.rules,
        **_stage_values(scene),
    )
    prompt = render(
        "play/prompt.html",
        text=pause.board if pause else _board_text(scene, gift),
        summary=pause.summary if pause else "",
        strip=strip_of(ask) if ask else None,
        fresh_deck=game.fresh_deck_due and not pause,
    )
    calls = calls_of(ask, shown_odds(game, ask)) if ask else ()
    can_stop = STOP in game.moves and scene.focus.stage == "bus"
    return Board(scene, heading, seats, verdict, pause, calls, gift, can_stop, upper, prompt)


def _stage_values(scene: Scene) -> Mapping[str, object]:
    match scene.focus.stage:
        case "pyramid":
            return {"pyramid": pyramid_of(scene)}
        case "tiebreak":
            return {"contenders": contenders_of(scene)}
        case "race":
            deck = scene.game.table.deck
            left = len(deck.cards) if deck.number == 1 else 0
            return {"trip": trip_of(scene), "left": left, "deck_size": len(ALL_CARDS)}
    return {"trip": trip_of(scene), "crashes": scene.crashes}


def _gift(scene: Scene) -> int:
    game = scene.game
    if game.ask or not any(move.name == "give" for move in game.moves):
        return 0
    if isinstance(game.stage, Calls) and game.stage.owed:
        return game.stage.owed.stake
    return card_values(game.rules)[len(game.table.pyramid) - 1]


def _board_text(scene: Scene, gift: int) -> str:
    if ask := scene.game.ask:
        return question_text(ask.question)
    if gift:
        return _("Who gets {amount}?", amount=amount(gift, scene.game.rules))
    return _("Who rides?") if scene.focus.stage == "tiebreak" else _("Any matches?")
