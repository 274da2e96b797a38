"""Lets everyone choose at once.

The room keeps each seat's choice secret in a `Seal`. When the last one is in, it plays them all in
seat order. Sides on a ride are collected in the same way, and then shown instead of played.
"""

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
from ..model import Moment, Proxy, Room, Seal, Side
from . import sides
from .moves import after_move, chosen_on, computer_as_proxy, current_game

Chooser = Callable[[View, Choice], Move]


def choosers(room: Room) -> tuple[int, ...]:
    """The seats that are asked at the same time, if any are."""
    return (room.game.choosers or sides.asked(room)) if room.game else ()


def are_collected(room: Room) -> bool:
    """Whether everyone is choosing at once, even if the last seat to be asked has just left."""
    return room.step.is_taking_sides or bool(choosers(room))


def seal_of(room: Room, seat: int) -> Seal:
    return next((seal for seal in room.step.seals if seal.seat == seat), Seal(seat))


def unsealed(room: Room) -> tuple[int, ...]:
    """The humans' seats that have not finished choosing. Computers choose after all of them."""
    sealed = {seal.seat for seal in room.step.seals if seal.is_complete}
    people = {person.id for person in room.people if not person.cpu}
    still_open = (seat for seat in choosers(room) if seat not in sealed)
    return tuple(seat for seat in still_open if room.seats[seat] in people)


def next_choice(room: Room, seat: int) -> Choice | None:
    """What the seat chooses next. A complete seal is changed by choosing it all again."""
    game, seal = current_game(room), seal_of(room, seat)
    if seat not in game.choosers:
        return None
    return choice_after(game, seat, () if seal.is_complete else seal.moves)


def seal(
    room: Room, device: str, moment: Moment, seat: int, part: int, move: Move, rng: Random
) -> Room:
    """Add a move to a seat's seal, and play all the seals if that was the last one missing.

    `part` is the number of the seal's moves before this one, so a move sent twice counts once.
    """
    room.require_inside(device)
    room.require_moment(moment)
    game, earlier = current_game(room), seal_of(room, seat).moves
    if seat not in game.choosers or not room.plays_seat(device, seat):
        raise NotYours(translatable("It is not your turn."))
    if not 0 <= part <= len(earlier) or (earlier[part:] == (move,)):
        raise Stale("That choice has already been made.")
    if part and choice_after(game, seat, earlier[:part]) is None:
        raise Stale("That choice has already been made.")
    room, proxy = chosen_on(room, device, seat)
    return play_if_all_in(_with_move(room, seat, part, move, proxy), rng)


def seal_side(room: Room, device: str, moment: Moment, seat: int, side: Side, rng: Random) -> Room:
    room.require_inside(device)
    room.require_moment(moment)
    if not room.step.is_taking_sides:
        # Showing the sides is no move, so a late tap still names the right version.
        raise Stale("Sides are not being taken now.")
    if seat not in choosers(room) or not room.plays_seat(device, seat):
        raise NotYours(translatable("It is not your turn."))
    return play_if_all_in(_with_seal(room, Seal(seat, is_complete=True, side=side)), rng)


def unseal(room: Room, device: str, moment: Moment, seat: int) -> Room:
    room.require_moment(moment)
    if room.require_playing().sides is not None:
        raise Stale("The sides have been shown.")
    if seat not in choosers(room) or not room.plays_seat(device, seat):
        raise NotYours(translatable("It is not your turn."))
    return room.with_step(replace(room.step, seals=_seals_of_others(room, seat)))


def completed(room: Room, seat: int, chooser: Chooser, proxy: Proxy | None) -> Room:
    """The room after `chooser` has made a seat's remaining choices, from that seat's own view.

    Nobody takes a side in another's name, so while sides are taken the seal is left empty.
    """
    if room.step.is_taking_sides:
        return _with_seal(room, Seal(seat, is_complete=True))
    game = current_game(room)
    seen = view(game, seat)
    while choice := choice_after(game, seat, moves := seal_of(room, seat).moves):
        room = _with_move(room, seat, len(moves), chooser(seen, choice), proxy)
    return room


def play_if_all_in(room: Room, rng: Random) -> Room:
    if unsealed(room):
        return room
    if room.step.is_taking_sides:
        return sides.shown(room)
    for seat in current_game(room).choosers:
        if level := room.person_at(seat).cpu:
            chooser = partial(choose, level=level, rng=rng)
            room = completed(room, seat, chooser, computer_as_proxy(room, seat))
    return after_move(room, *_played(current_game(room), room.step.seals, rng))


def _played(game: Game, seals: tuple[Seal, ...], rng: Random) -> tuple[Game, dict[int, Proxy]]:
    """The game after all the seals, and which of its new entries were chosen by a proxy."""
    to_play = {seal.seat: list(zip(seal.moves, seal.proxies, strict=True)) for seal in seals}
    proxies = {}
    while any(to_play.values()):
        assert game.turn is not None
        remaining = to_play[game.turn]
        move, proxy = remaining[0]
        if proxy:
            proxies[game.version] = proxy
        game = apply(game, move, rng.choice)
        called = game.last.called if game.last else None
        if not (called and called.redrawn):
            del remaining[0]
    return game, proxies


def _with_move(room: Room, seat: int, part: int, move: Move, proxy: Proxy | None) -> Room:
    """Keep the first `part` moves of the seat's seal, and put this one after them."""
    earlier = seal_of(room, seat)
    moves = (*earlier.moves[:part], move)
    is_complete = choice_after(current_game(room), seat, moves) is None
    return _with_seal(room, Seal(seat, moves, is_complete, (*earlier.proxies[:part], proxy)))


def _with_seal(room: Room, sealed: Seal) -> Room:
    return room.with_step(replace(room.step, seals=(*_seals_of_others(room, sealed.seat), sealed)))


def _seals_of_others(room: Room, seat: int) -> tuple[Seal, ...]:
    return tuple(seal for seal in room.step.seals if seal.seat != seat)
