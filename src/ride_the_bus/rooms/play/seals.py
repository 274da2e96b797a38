"""Everyone at once: the room collects every seat's choice, then plays them all in seat order."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from ...analysis.computers import choose
from ...engine.choice import Choice, choice_after
from ...engine.errors import translatable
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.play import apply
from ...engine.view import View, view
from ..errors import NotYours, Stale
from ..model import Moment, Room, Seal
from .moves import after_move, current_game

Chooser = Callable[[View, Choice], Move]


def seal_of(room: Room, seat: int) -> Seal:
    return next((seal for seal in room.seals if seal.seat == seat), Seal(seat, (), False))


def unsealed(room: Room) -> tuple[int, ...]:
    """The people's seats that the step is waiting for. Computers choose when the last is in."""
    sealed = {seal.seat for seal in room.seals if seal.is_complete}
    people = {person.id for person in room.people if not person.cpu}
    choosers = room.game.choosers if room.game else ()
    return tuple(seat for seat in choosers if seat not in sealed and room.seats[seat] in people)


def next_choice(room: Room, seat: int) -> Choice | None:
    """What the seat chooses next. A complete seal is changed by choosing it all again."""
    game, seal = current_game(room), seal_of(room, seat)
    if seat not in game.choosers:
        return None
    return choice_after(game, seat, () if seal.is_complete else seal.moves)


def seal(
    room: Room, device: str, moment: Moment, seat: int, part: int, move: Move, rng: Random
) -> Room:
    """`part` counts the seal's moves before this one, so that one sent twice counts once."""
    room.require_inside(device)
    room.require_moment(moment)
    game, earlier = current_game(room), seal_of(room, seat).moves
    if seat not in game.choosers or not room.plays_seat(device, seat):
        raise NotYours(translatable("It is not your turn."))
    if not 0 <= part <= len(earlier) or (earlier[part:] == (move,)):
        raise Stale("That choice has already been made.")
    moves = (*earlier[:part], move)
    if part and choice_after(game, seat, moves[:-1]) is None:
        raise Stale("That choice has already been made.")
    room = _with_seal(room.uncovered(device, seat), seat, moves)
    return play_if_all_in(room, rng)


def unseal(room: Room, device: str, moment: Moment, seat: int) -> Room:
    room.require_moment(moment)
    if seat not in current_game(room).choosers or not room.plays_seat(device, seat):
        raise NotYours(translatable("It is not your turn."))
    return replace(room, seals=tuple(each for each in room.seals if each.seat != seat))


def completed(room: Room, seat: int, chooser: Chooser) -> Room:
    """The room with the rest of a seat's seal chosen for it, from that seat's own view."""
    game = current_game(room)
    seen, moves = view(game, seat), seal_of(room, seat).moves
    while choice := choice_after(game, seat, moves):
        moves += (chooser(seen, choice),)
    return _with_seal(room, seat, moves)


def play_if_all_in(room: Room, rng: Random) -> Room:
    if unsealed(room):
        return room
    game = current_game(room)
    for seat in game.choosers:
        if level := room.person_at(seat).cpu:
            room = completed(room, seat, partial(choose, level=level, rng=rng))
    return after_move(room, _played(game, room.seals, rng))


def _played(game: Game, seals: tuple[Seal, ...], rng: Random) -> Game:
    to_play = {seal.seat: list(seal.moves) for seal in seals}
    while any(to_play.values()):
        assert game.turn is not None
        moves = to_play[game.turn]
        game = apply(game, moves[0], rng.choice)
        called = game.last.called if game.last else None
        if not (called and called.redrawn):
            del moves[0]
    return game


def _with_seal(room: Room, seat: int, moves: tuple[Move, ...]) -> Room:
    is_complete = choice_after(current_game(room), seat, moves) is None
    others = tuple(each for each in room.seals if each.seat != seat)
    return replace(room, seals=(*others, Seal(seat, moves, is_complete)))
