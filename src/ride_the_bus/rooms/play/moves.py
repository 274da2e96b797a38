"""What every move does to a room, whoever made it."""

from collections.abc import Mapping
from dataclasses import replace

from ...engine.choice import choice_after
from ...engine.errors import IllegalMove
from ...engine.game import Game
from ...engine.play import is_same_step
from ..model import Phone, Proxy, Room, Seal, Step
from . import back_seat, sides


def current_game(room: Room) -> Game:
    return room.require_playing().game


def after_move(room: Room, game: Game, proxies: Mapping[int, Proxy] | None = None) -> Room:
    """The room once its game has become `game`. `proxies` is for the new entries of the log.

    Seals that are still legal outlast another seat's leave, or its single entry by a program.
    """
    playing = room.require_playing()
    seals = tuple(seal for seal in playing.step.seals if _still_stands(seal, playing.game, game))
    playing = back_seat.with_guesses_judged(playing, game)
    proxies = {**playing.proxies, **proxies} if proxies else playing.proxies
    after = replace(room, phase=replace(playing, game=game, step=Step(seals), proxies=proxies))
    return sides.kept_in_step(room, after)


def chosen_on(room: Room, device: str, seat: int) -> tuple[Room, Proxy | None]:
    """A choice is the host's if they cover the seat. The player's own choice ends that cover."""
    person = room.person_at(seat)
    if person.device != device:
        return room, "host"
    return room.with_person(
        replace(person, control=Phone(device))
    ) if person.is_covered else room, None


def computer_as_proxy(room: Room, seat: int) -> Proxy | None:
    """A computer in a seat of its own plays for nobody else."""
    return None if current_game(room).players[seat].cpu else "computer"


def _still_stands(seal: Seal, before: Game, game: Game) -> bool:
    last = game.last
    if not last or last.seat == seal.seat or not (game.opening or last.move.name == "leave"):
        return False
    if seal.seat not in game.choosers or not is_same_step(before, game):
        return False
    try:
        return _questions(seal, game) == _questions(seal, before)
    except IllegalMove:
        return False


def _questions(seal: Seal, game: Game) -> list[tuple[int | None] | None]:
    """Whose claim each move of a seal answers, if any, and whether the seat has more to choose."""
    parts = range(len(seal.moves) + 1)
    choices = (choice_after(game, seal.seat, seal.moves[:part]) for part in parts)
    return [choice and (choice.claimer,) for choice in choices]
