"""Picks the seat whose view of the game a device is shown."""

from itertools import chain

from ...engine.events import Showdown
from ...rooms.model import Room
from ...rooms.play import seals


def seat_in_view(room: Room, device: str) -> int | None:
    """That seat, or None if the screen is the same for everyone and can be drawn only once.

    With everyone at once, a phone with several seats goes through them in turn.
    """
    game = room.game
    if game is None or not device:
        return None
    last = game.last
    was_at_once = last and last.seat is not None and last.stage.can_be_at_once
    is_at_once = seals.choosers(room) or (was_at_once and game.rules.order == "together")
    happened = last.events if last else ()
    has_own_hand = game.hides_hands or any(isinstance(each, Showdown) for each in happened)
    own = room.seats_on(device)
    if not (is_at_once or has_own_hand):
        # Whoever is to move, or has just moved, is addressed as "you" on a phone of their own.
        is_about_them = len(own) == 1 and own[0] in (game.turn, last.seat if last else None)
        return own[0] if room.code and is_about_them else None
    if is_at_once:
        to_choose = (seat for seat in seals.unsealed(room) if room.plays_seat(device, seat))
        chosen = (seal.seat for seal in reversed(room.step.seals) if seal.seat in own)
        return next(chain(to_choose, chosen, own), None)
    return next(iter(own), None)
