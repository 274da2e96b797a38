"""The game screen's form: moves, seals, sides, guesses, and the buttons that keep play going."""

from collections.abc import Callable
from typing import cast, get_args

from ...engine.moves import MOVE_NAMES, Move
from ...rooms.errors import Stale
from ...rooms.model import Room, Side
from ...rooms.play import back_seat, clock, seals, turns
from .fields import number, unreadable
from .room_form import RoomForm


def make_move(form: RoomForm) -> Room:
    room, fields = form.room, form.fields
    if "give" in fields:
        move = Move("give", number(fields, "give"), amount=1 if "split" in fields else None)
    elif "invite" in fields:
        move = Move("invite", number(fields, "invite"))
    elif fields["move"] in MOVE_NAMES and fields["move"] not in ("join", "leave"):
        move = Move(fields["move"])
    else:
        raise unreadable("move", fields["move"])
    room.require_moment(form.moment)
    if room.step.is_taking_sides:
        raise Stale("The bus waits until the sides are in.")
    if not (room.game and room.game.choosers):
        return turns.play(room, form.device, form.moment, move, form.rng)
    seat, part = number(fields, "seat"), number(fields, "part")
    return seals.seal(room, form.device, form.moment, seat, part, move, form.rng)


def take_side(form: RoomForm) -> Room:
    side, seat = form.fields["side"], number(form.fields, "seat")
    if side not in get_args(Side):
        raise unreadable("side", side)
    return seals.seal_side(form.room, form.device, form.moment, seat, cast("Side", side), form.rng)


def guess_from_back_seat(form: RoomForm) -> Room:
    return back_seat.guess(form.room, form.device, form.moment, form.fields["guess"])


def take_back(form: RoomForm) -> Room:
    return seals.unseal(form.room, form.device, form.moment, number(form.fields, "unseal"))


def with_receipts_read(form: RoomForm) -> Room:
    """Mark the screen's receipts as read if the form has `read`, which a timer's form has not."""
    if "read" not in form.fields:
        return form.room
    return turns.mark_read(form.room, form.device, form.moment)


def _checked_room(form: RoomForm) -> Room:
    """The form's room, after checking that this device may move it on from this moment."""
    form.room.require_inside(form.device)
    form.room.require_moment(form.moment)
    return form.room


BY_BUTTON = {
    "move": make_move,
    "give": make_move,
    "invite": make_move,
    "side": take_side,
    "guess": guess_from_back_seat,
    "unseal": take_back,
}
"""The handlers of buttons that have a field of their own, by that field's name."""
PACE: dict[str, Callable[[RoomForm], Room]] = {
    "on": lambda form: turns.move_on(_checked_room(form)),
    "showdown": lambda form: turns.open_showdown(_checked_room(form)),
    "read": lambda form: form.room,
    "computer": lambda form: turns.go_on(_checked_room(form), form.rng),
    "skip": lambda form: turns.skip(_checked_room(form), form.rng),
    "nudge": lambda form: clock.nudge(form.room, form.device, form.moment),
    "choose": lambda form: clock.choose_for_them(form.room, form.device, form.moment, form.rng),
    "pause": lambda form: clock.set_paused(form.room, form.device, form.yes),
    "time": lambda form: clock.time_up(form.room, form.device, form.moment, form.now, form.rng),
}
"""The handlers of buttons named `do` that keep a game going, by the button's value."""
