"""Taking sides: before the bus's first card, everyone else says whether the rider will escape.

It is a step of everyone at once, so `seals.py` collects the answers. It belongs to the room, and
the engine and the record know nothing of it.
"""

from dataclasses import replace
from fractions import Fraction

from ...analysis.solver import solve
from ...engine.ride import Ride
from ...engine.rules import Rules
from ..model import PersonId, Phone, Room, Side, Step

PHONES_NEEDED = 3
ESCAPE_TICKETS = 2
"""For the rider and the co-driver, so that nobody gains by throwing a ride."""
LONG_ODDS = Fraction(2, 5)
"""A side with less of a chance than this wins two tickets. Any other side wins one."""

# With no limit every ride would escape in the end, so the sides are decided at this crash.
_DECIDING_CRASH = 5


def deciding_crash(rules: Rules) -> int:
    """The rider has to get off before the crash of this number."""
    return rules.bus_limit or _DECIDING_CRASH


def chance_of(side: Side, rules: Rules) -> Fraction:
    """With best play from a fresh deck."""
    escape = solve(rules).escape_before(deciding_crash(rules))
    return escape if side == "yes" else 1 - escape


def tickets_for(side: Side, rules: Rules) -> int:
    """What being right wins, before a tour's last stop doubles it."""
    return 2 if chance_of(side, rules) < LONG_ODDS else 1


def asked(room: Room) -> tuple[int, ...]:
    """The seats that take a side now. Nobody takes one in the name of someone who is absent."""
    game = room.game
    if not (room.step.is_taking_sides and game and isinstance(game.stage, Ride)):
        return ()
    aboard = (game.stage.rider, game.stage.co_driver)
    others = (seat for seat in game.table.seats if seat not in aboard)
    return tuple(seat for seat in others if isinstance(room.person_at(seat).control, Phone))


def opened_or_ended(before: Room, after: Room) -> Room:
    """Start taking sides when a move brings the bus to its first card, and stop at that card.

    A program that plays through the HTTP API does not wait for seals, so its first card ends the
    step with the sides that have been taken so far.
    """
    game = after.game
    assert game
    if not before.step.is_taking_sides:
        return _opened(after) if _is_under_way(after) and not _is_under_way(before) else after
    seals = tuple(seal for seal in before.step.seals if seal.seat in game.table.seats)
    after = after.with_step(Step(seals, is_taking_sides=True))
    was_a_leave = game.last is not None and game.last.move.name == "leave"
    return after if was_a_leave and after.in_play else shown(after)


def shown(room: Room) -> Room:
    """End the step, and move the sides out of their seals to where everyone can see them."""
    assert room.playing
    seals = sorted(room.step.seals, key=lambda seal: seal.seat)
    taken = {room.seats[seal.seat]: seal.side for seal in seals if seal.side}
    return replace(room, phase=replace(room.playing, sides=taken, step=Step()))


def right_side(room: Room) -> Side | None:
    """The side that won. None while that is open, or if the ride was stopped before then."""
    view = room.view()
    ride = view.ride if view else None
    if ride is None:
        return None
    if ride.crashes >= deciding_crash(room.rules):
        return "no"
    return "yes" if ride.ending == "escaped" else None


def winnings(room: Room) -> dict[PersonId, int]:
    """The tickets that the ride has won for each person. They are paid as the game ends."""
    taken = room.sides
    if taken is None or (right := right_side(room)) is None:
        return {}
    won = {each: tickets_for(side, room.rules) for each, side in taken.items() if side == right}
    if right == "yes":
        won |= dict.fromkeys(_aboard(room), ESCAPE_TICKETS)
    return {each: tickets * room.evening.ticket_factor for each, tickets in won.items()}


def _aboard(room: Room) -> list[PersonId]:
    """The rider and any co-driver, unless they have left."""
    view = room.view()
    if view is None or view.ride is None:
        return []
    seats = (view.ride.rider, view.ride.co_driver)
    return [room.seats[seat] for seat in view.seats if seat in seats]


def _is_under_way(room: Room) -> bool:
    """Whether the bus asks for cards. While the rider picks a co-driver, it does not yet."""
    game = room.game
    return game is not None and isinstance(game.stage, Ride) and game.ask is not None


def _opened(room: Room) -> Room:
    assert room.game
    phones = {room.person_at(seat).device for seat in room.game.table.seats} - {None}
    opened = room.with_step(Step(is_taking_sides=True))
    return opened if len(phones) >= PHONES_NEEDED and asked(opened) else room
