"""Decides what one device may press on a game screen, and what it presses by itself."""

from typing import NamedTuple

from ...engine.flow import Stage
from ...engine.moves import Move
from ...rooms.model import Room, Side
from ...rooms.play import back_seat, clock, seals, turns
from ..words.language import _
from .camps import own_side
from .pauses import needs_a_tap
from .presenter import Presenter
from .receipts import Receipts, receipts_for

# Milliseconds before a computer moves, and before the card after one that matches nobody.
_COMPUTER_DELAY = 1500
_NO_MATCH_DELAY = 1100
# Every phone in a room runs the timer, in case one is asleep. All but one wait this much longer.
_BACKUP_DELAY = 1500
# A table view does not go to sleep, so it is the first backup.
_TABLE_VIEW_DELAY = 400
_CLOCK_GRACE = 300


class Timer(NamedTuple):
    """A button that the script presses after a while."""

    name: str
    value: str
    delay: int = 0


class Controls(NamedTuple):
    """The part of a game screen that differs from one device to the next.

    A screen that moves on by itself has no button at the bottom. The next screen's calls appear
    there, and a late tap would land on one of them.
    """

    mode: str
    """One of move, pause (waits for a tap), back-seat, wait, watch (has no seat) and table."""
    note: str = ""
    timer: Timer | None = None
    skip: Timer | None = None
    """What the Skip button submits, for those who would rather not wait for the timer."""
    chosen: tuple[Move, ...] = ()
    """What this device has sealed for the seat, or guesses from the back seat."""
    side: Side | None = None
    """The side that this device has sealed for the seat, or is on during the ride."""
    is_sealed: bool = False
    undo: int | None = None
    """On a shared phone, the seat whose seal can be taken back."""
    last_guess: str = ""
    hurry_actions: tuple[str, ...] = ()
    """The buttons for hurrying a slow player: "nudge", and for the host "choose"."""
    is_nudged: bool = False
    seconds: int | None = None
    daily_label: str = ""
    receipts: Receipts = Receipts()
    offers_seat: bool = False
    may_pause: bool = False
    """Whether a tap on the clock stops and starts it, as it does for the host."""

    def has_chosen(self, name: str, seat: int | None = None) -> bool:
        return any(move[:2] == (name, seat) for move in self.chosen)

    @property
    def part(self) -> int:
        """How many moves of the seal come before the one on the buttons."""
        return 0 if self.is_sealed else len(self.chosen)


def controls_for(shown: Presenter[Stage], device: str, now: float) -> Controls:
    room = shown.room
    seconds = clock.seconds_left(room, now)
    if not room.is_in(device):
        offers_seat = room.may_offer_seat(device)
        return Controls("watch", _watcher_note(shown), seconds=seconds, offers_seat=offers_seat)
    controls = _own_controls(shown, device)
    receipts = receipts_for(shown, device, has_panel=not controls.is_sealed)
    controls = controls._replace(receipts=receipts)
    if room.code is None:
        return controls
    slow, mine = turns.awaited(room), room.people_on(device)
    is_slow = any(room.plays_seat(device, seat) for seat in slow)
    # The host chooses only for someone who has had a nudge, or whose phone has dropped.
    may_choose = room.is_host(device) and clock.overdue(room)
    hurry_actions = ("nudge", "choose") if may_choose else ("nudge",)
    lag = _CLOCK_GRACE if room.is_host(device) else _BACKUP_DELAY
    return controls._replace(
        timer=controls.timer or _time_up(room, now, lag),
        last_guess=room.playing.last_guesses.get(mine[0].id, "") if mine and room.playing else "",
        side=controls.side or own_side(room, device),
        hurry_actions=hurry_actions if slow and not is_slow and not controls.timer else (),
        is_nudged=is_slow and any(room.plays_seat(device, seat) for seat in room.step.nudged),
        seconds=None if controls.timer else seconds,
        may_pause=room.is_host(device),
    )


def table_controls(shown: Presenter[Stage], device: str, now: float) -> Controls:
    """A table view's controls. It runs the timers, and a host's also has buttons to hurry play.

    `shown` is drawn for an onlooker, and nothing here depends on a seat that the device may hold.
    """
    room, lag = shown.room, _TABLE_VIEW_DELAY
    if not (room.code and room.is_in(device)):
        return Controls("table")
    timer = _next_by_itself(shown, lag)
    if not room.is_host(device):
        return Controls("table", timer=timer or _time_up(room, now, _BACKUP_DELAY))
    if timer:
        return Controls("table", timer=timer, skip=_skip_computers(shown) or timer)
    if not turns.awaited(room):
        return Controls("table", skip=Timer("move", "flip"), timer=_time_up(room, now, lag))
    hurry = "choose" if clock.overdue(room) else "nudge"
    return Controls("table", timer=_time_up(room, now, lag), hurry_actions=(hurry,))


def _next_by_itself(shown: Presenter[Stage], lag: int) -> Timer | None:
    """The timer for whatever happens next with nobody's choice, if anything does."""
    if shown.paused:
        reading = round(1000 * shown.seconds_to_read())
        return None if needs_a_tap(shown) else Timer("do", shown.ends_pause_with, reading + lag)
    if turns.needs_nobody(shown.room):
        return Timer("do", "computer", _COMPUTER_DELAY + lag)
    return Timer("move", "flip", _NO_MATCH_DELAY + lag) if shown.flips_by_itself() else None


def _time_up(room: Room, now: float, lag: int) -> Timer | None:
    seconds = clock.seconds_left(room, now)
    return None if seconds is None else Timer("do", "time", 1000 * seconds + lag)


def _skip_computers(shown: Presenter[Stage]) -> Timer | None:
    has_to_be_read = shown.paused and shown.is_long_pause()
    return Timer("do", "skip") if turns.needs_nobody(shown.room) and not has_to_be_read else None


def _own_controls(shown: Presenter[Stage], device: str) -> Controls:
    room, view = shown.room, shown.view
    mine, computer = turns.may_move(room, device), turns.needs_nobody(room)
    is_one_persons_turn = view.turn is not None and not (computer or seals.are_collected(room))
    leads = mine if is_one_persons_turn else room.is_host(device)
    timer = _next_by_itself(shown, 0 if leads else _BACKUP_DELAY)
    skip = _skip_computers(shown) if computer and room.is_host(device) else None
    thinking = timer if computer else None

    if shown.paused and not timer:
        is_holder = mine or room.code is None
        return Controls("pause") if is_holder else Controls("wait", _waiting_note(shown))
    if shown.paused:
        return Controls("wait", _waiting_note(shown), timer, skip or (timer if leads else None))
    if seals.are_collected(room):
        # A leave can complete a step, which a phone then plays as it would a computer's move.
        sealing = None if computer else _sealing(shown, device)
        back = None if sealing else _back_seat(shown, device, thinking, skip)
        return sealing or back or Controls("wait", "", thinking, skip)
    if mine and timer:
        return Controls("wait", _("One moment…"), timer, timer)
    if mine:
        return Controls("move")
    back = _back_seat(shown, device, thinking, skip)
    return back or Controls("wait", _waiting_note(shown), thinking, skip)


def _back_seat(
    shown: Presenter[Stage], device: str, timer: Timer | None, skip: Timer | None
) -> Controls | None:
    passenger = back_seat.passenger(shown.room, device)
    if passenger is None or shown.seat != shown.view.turn:
        return None
    guess = shown.room.step.guesses.get(passenger.id)
    return Controls("back-seat", "", timer, skip, (Move(guess),) if guess else ())


def _sealing(shown: Presenter[Stage], device: str) -> Controls | None:
    """The controls for choosing at the same time as others, if this device has such a choice."""
    room, seat = shown.room, shown.seat
    if seat is None or seat not in shown.choosers or not room.plays_seat(device, seat):
        return None
    seal = seals.seal_of(room, seat)
    own = [each.seat for each in room.step.seals if room.person_at(each.seat).device == device]
    # One tap changes a phone's only seal, so it needs no Undo.
    undo = None if not own or (own == [seat] and seal.is_complete) else own[-1]
    return Controls(
        "move", chosen=seal.moves, side=seal.side, is_sealed=seal.is_complete, undo=undo
    )


def _waiting_note(shown: Presenter[Stage]) -> str:
    turn = shown.view.turn
    # Before a showdown, naming whose turn comes next would give away who rides.
    if turn is None or seals.are_collected(shown.room) or (shown.paused and shown.own_pause()):
        return _("One moment…")
    if shown.paused and not shown.opens_with_a_tap():
        return _("Next up: {name}", name=shown.names[turn])
    if shown.room.person_at(turn).cpu:
        return _("{name} is thinking…", name=shown.names[turn])
    return _("Waiting for {name}…", name=shown.names[turn])


def _watcher_note(shown: Presenter[Stage]) -> str:
    if shown.room.code:
        return _("You are watching.")
    return _("You can only watch: this game was dealt in another browser, or cookies are blocked.")
