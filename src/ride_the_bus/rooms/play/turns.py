"""Whose move it is, and playing it: people one at a time, and computers."""

from dataclasses import replace
from random import Random

from ...analysis.computers import level_to_move, next_move
from ...engine.errors import IllegalMove, translatable
from ...engine.moves import STOP, Move
from ...engine.play import apply
from ...engine.players import Level
from ..errors import NotYours
from ..model import Moment, Proxy, Room
from . import seals
from .moves import after_move, chosen_on, computer_as_proxy, current_game

# Far beyond any honest game. It keeps a ride with no limit from growing a log without end.
MAX_MOVES = 20_000


def computer_to_move(room: Room) -> Level | None:
    """The level of the computer that makes the next move, or None if no computer does."""
    return level_to_move(room.game, lambda seat: room.person_at(seat).cpu) if room.game else None


def awaited(room: Room) -> tuple[int, ...]:
    """The seats of the humans whom the game is waiting for."""
    if room.game is None or seals.are_collected(room):
        return seals.unsealed(room)
    seat = room.game.turn
    return () if seat is None or room.person_at(seat).cpu else (seat,)


def is_awaited(room: Room, device: str) -> bool:
    return any(room.plays_seat(device, seat) for seat in awaited(room))


def needs_nobody(room: Room) -> bool:
    """Whether play can go on with no person's choice: by computers, or by seals that are all in."""
    if seals.are_collected(room):
        return not seals.unsealed(room)
    return computer_to_move(room) is not None


def may_move(room: Room, device: str) -> bool:
    if room.game and (seat := room.game.turn) is not None:
        return room.plays_seat(device, seat)
    is_seated = any(room.seat_of(person) is not None for person in room.people_on(device))
    return room.in_play and not computer_to_move(room) and (is_seated or room.is_host(device))


def play(room: Room, device: str, moment: Moment, move: Move, rng: Random) -> Room:
    """Play a person's move. Joining and leaving are not played here, but in `roster`."""
    room.require_inside(device)
    room.require_moment(moment)
    seat = current_game(room).turn
    if not may_move(room, device):
        raise NotYours(translatable("It is not your turn."))
    room, proxy = (room, None) if seat is None else chosen_on(room, device, seat)
    return play_entry(room, move, proxy, rng)


def play_entry(room: Room, move: Move, proxy: Proxy | None, rng: Random) -> Room:
    game = current_game(room)
    if game.version >= MAX_MOVES and move != STOP:
        raise IllegalMove(
            translatable("This game has reached its limit of {limit} moves."), limit=MAX_MOVES
        )
    return _played(room, move, proxy, rng)


def play_computers(room: Room, rng: Random) -> Room:
    """Play computers' moves until a person's is next. For the HTTP API, which has no seals."""
    while level := computer_to_move(room):
        room = _play_computer(room, level, rng)
    return room


def go_on(room: Room, rng: Random) -> Room:
    """Play one move, or one step of everyone at once, if no person has to choose for it."""
    if seals.are_collected(room):
        return seals.play_if_all_in(room, rng)
    level = computer_to_move(room)
    return _play_computer(room, level, rng) if level else room


def skip(room: Room, rng: Random) -> Room:
    """Play on until a person has to choose or the game is over."""
    while needs_nobody(room):
        room = go_on(room, rng)
    return room


def move_on(room: Room) -> Room:
    """End the pause after the last move, so that the phone is passed or the next trip begins."""
    if room.playing is None:
        return room
    return replace(room, phase=replace(room.playing, seen=room.moment.version))


def open_showdown(room: Room) -> Room:
    if room.playing is None or room.step.is_showdown_open:
        return room
    return room.with_step(replace(room.step, is_showdown_open=True))


def mark_read(room: Room, device: str, moment: Moment) -> Room:
    """This phone's players have read their receipts, up to the screen that they tapped on."""
    playing, version = room.playing, min(moment.version, room.moment.version)
    if playing is None or moment.number != room.number:
        return room
    marks = playing.read_up_to
    newer = {each.id: version for each in room.people_on(device) if marks.get(each.id, 0) < version}
    return replace(room, phase=replace(playing, read_up_to={**marks, **newer})) if newer else room


def _play_computer(room: Room, level: Level, rng: Random) -> Room:
    game = current_game(room)
    proxy = None if game.turn is None else computer_as_proxy(room, game.turn)
    return _played(room, next_move(game, level, rng), proxy, rng)


def _played(room: Room, move: Move, proxy: Proxy | None, rng: Random) -> Room:
    """A card that is nobody's to turn, such as one of the pyramid, is played for nobody."""
    game = current_game(room)
    proxies = {game.version: proxy} if proxy and game.turn is not None else None
    return after_move(room, apply(game, move, rng.choice), proxies)
