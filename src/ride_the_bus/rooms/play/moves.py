"""What every move does to a room, whoever made it."""

from dataclasses import replace

from ...engine.choice import choice_after
from ...engine.errors import IllegalMove, translatable
from ...engine.game import Game
from ...engine.play import is_same_step
from ..model import Room, Seal
from . import back_seat


def current_game(room: Room) -> Game:
    if room.game is None or room.game.is_over:
        raise IllegalMove(translatable("The game is over."))
    return room.game


def after_move(room: Room, game: Game) -> Room:
    """Seals that are still legal outlast another seat's leave, or its single entry by a program."""
    seals = tuple(seal for seal in room.seals if _still_stands(seal, room, game))
    return replace(room, game=game, people=back_seat.settled(room, game), seals=seals, nudged=())


def _still_stands(seal: Seal, room: Room, game: Game) -> bool:
    last = game.last
    if not last or last.seat == seal.seat or not (game.opening or last.move.name == "leave"):
        return False
    if seal.seat not in game.choosers or not is_same_step(current_game(room), game):
        return False
    try:
        return _questions(seal, game) == _questions(seal, current_game(room))
    except IllegalMove:
        return False


def _questions(seal: Seal, game: Game) -> list[tuple[int | None] | None]:
    """Whose claim each move of a seal answers, if any, and whether the seat has more to choose."""
    parts = range(len(seal.moves) + 1)
    choices = (choice_after(game, seal.seat, seal.moves[:part]) for part in parts)
    return [choice and (choice.claimer,) for choice in choices]
