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
    """The room once its game has become `game`.

    `proxies` says which of the log's new entries were chosen on someone's behalf. A move normally
    clears all seals. They are kept, if they are still legal, when another seat has left or has
    played a single entry through the HTTP API.
    """
    playing = room.require_playing()
    seals = tuple(seal for seal in playing.step.seals if _still_stands(seal, playing.game, game))
    playing = back_seat.with_guesses_judged(playing, game)
    proxies = {**playing.proxies, **proxies} if proxies else playing.proxies
    after = replace(room, phase=replace(playing, game=game, step=Step(seals), proxies=proxies))
    return sides.opened_or_ended(room, after)


def chosen_on(room: Room, device: str, seat: int) -> tuple[Room, Proxy | None]:
    """Note that `device` chose for this seat. Returns the room, and the proxy for the move.

    A choice on any device but the player's own is the host's, who covers the seat. A choice on
    their own device ends that cover.
    """
    person = room.person_at(seat)
    if person.device != device:
        return room, "host"
    if person.is_covered:
        room = room.with_person(replace(person, control=Phone(device)))
    return room, None


def computer_as_proxy(room: Room, seat: int) -> Proxy | None:
    """The proxy for a computer's move: "computer" on autopilot, and None in a seat of its own."""
    return None if current_game(room).players[seat].cpu else "computer"


def _still_stands(seal: Seal, before: Game, game: Game) -> bool:
    """Whether a seal that was made in `before` still answers the same questions in `game`."""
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
    """What the seat is asked before each move of its seal, and after the last.

    An item holds the seat whose claim is to be answered, if any. It is None if nothing is asked.
    """
    parts = range(len(seal.moves) + 1)
    choices = (choice_after(game, seal.seat, seal.moves[:part]) for part in parts)
    return [choice and (choice.claimer,) for choice in choices]
