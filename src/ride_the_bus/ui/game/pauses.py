"""Picks the presenter for a screen, and decides when the screen pauses.

After a player's last card the game has already moved on. The screen stays on that finished turn
until `Room.seen` catches up, by a tap or a timer. A pause is not a move, and is not in the log.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ...engine.events import Answered, Showdown
from ...engine.flow import RideStage, Stage
from ...engine.log import Entry
from ...engine.view import View
from ...rooms.model import Room
from ...rooms.play import seals
from ..render.cache import cached
from ..words.labels import seat_labels
from ..words.language import _
from .presenter import Pause, Presenter
from .sides import SidesPresenter
from .stages import last_answers_presenter, presenter_for, showdown_presenter


@cached
def present(room: Room, seat: int | None = None, /) -> Presenter[Stage] | None:
    """The presenter of the stage that this seat is looking at. None in the lobby."""
    view = room.view(seat)
    if view is None:
        return None
    unseen = islice(view.latest(), None if view.choosers else view.version - room.seen)
    last = news = next(unseen, None)
    version = view.version
    # Look past joins and leaves, which should not end a verdict or a pause unless they did more.
    while news and news.move.name in ("join", "leave") and len(news.events) == 1:
        news, version = next(unseen, None), version - 1
    shown = _after(room, view, _played_together(news, unseen), room.seen < version)
    is_still_there = shown.seat is None or not view.players[shown.seat].out
    if last is None or news is last or ((shown.paused or shown.calls_made) and is_still_there):
        return shown
    return _after(room, view, (last,), room.seen < view.version)


def pause_of(shown: Presenter[Stage]) -> Pause:
    """The words of the pause that this screen is in."""
    if own := shown.own_pause():
        return own
    view = shown.view
    coming = presenter_for(view.stage)(shown.room, view, shown.names, view.turn)
    pause = coming.entrance() if shown.opens_a_stage else coming.next_turn()
    if pause.hands_on and _is_handed_on(shown):
        return pause._replace(button=_("Pass to {name}", name=shown.name(view.turn)))
    return pause


def needs_a_tap(shown: Presenter[Stage]) -> bool:
    """Whether the pause waits for a tap and not a timer, as when the phone is to be passed on."""
    room, turn = shown.room, shown.view.turn
    if turn is None or seals.are_collected(room) or shown.is_long_pause():
        return room.code is None
    if room.person_at(turn).cpu:
        return False
    on_one_phone = room.code is None
    return (
        shown.opens_with_a_tap() or (on_one_phone and shown.opens_a_stage) or _is_handed_on(shown)
    )


def _played_together(last: Entry | None, earlier: Iterator[Entry]) -> tuple[Entry, ...]:
    """`last` and the entries that were played at once with it. `earlier` goes back in the log."""
    entries = [last] if last else []
    while entries and entries[-1].follows and (before := next(earlier, None)):
        entries.append(before)
    return tuple(reversed(entries))


def _after(room: Room, view: View, news: tuple[Entry, ...], is_unseen: bool) -> Presenter[Stage]:
    """The presenter for the screen that follows these entries of the log."""
    names = seat_labels(room)
    if news and is_unseen and Showdown() in news[-1].events:
        was_answered = any(isinstance(event, Answered) for event in news[-1].events)
        if was_answered and not room.step.is_showdown_open:
            return last_answers_presenter(news[-1].stage)(
                room, view, names, None, news, paused=True
            )
        # A leave can cause the showdown in any stage, even during the calls.
        return showdown_presenter(room, view, names, None, news, paused=True)
    if news and news[-1].stage.plays_itself:
        news = ()  # A deal has no pause: its cards fly in on the next stage's first screen.
    if news and is_unseen and (last := news[-1]).move.name not in ("join", "leave", "stop"):
        played = presenter_for(last.stage)(room, view, names, last.seat, news, paused=True)
        # Taking sides shows who has come along, so an invitation needs no pause before it.
        is_shown_next = last.move.name == "invite" and room.step.is_taking_sides
        if (played.opens_a_stage or played.ends_turn()) and not is_shown_next:
            # With everyone at once, each player's phone stays on that player's own cards.
            seat = (view.seat if room.code else None) if played.at_once else last.seat
            return replace(played, seat=seat if played.pauses_on_player else None)
    if room.step.is_taking_sides and isinstance(view.stage, RideStage):
        return SidesPresenter(view.stage, room, view, names, view.seat, news if is_unseen else ())
    seat = view.seat if view.choosers else view.turn
    shown = presenter_for(view.stage)(room, view, names, seat, news)
    if (watched := shown.seat_to_watch()) != seat:
        shown = replace(shown, seat=watched)
    return shown if is_unseen or not news or shown.keeps_news() else replace(shown, news=())


def _is_handed_on(shown: Presenter[Stage]) -> bool:
    """Whether the next turn belongs to another person on the same phone."""
    room, turn, last = shown.room, shown.view.turn, shown.seat
    if turn is None or turn == last or room.person_at(turn).cpu:
        return False
    phone = room.person_at(turn).device
    holders = [each.id for each in room.present if each.device == phone and not each.cpu]
    if room.code is None:
        return len(holders) > 1
    return last is not None and room.seats[last] in holders and not shown.at_once
