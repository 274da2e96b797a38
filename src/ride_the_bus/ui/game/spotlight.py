"""A spotlight is a short full-screen animation for a big event, such as a crash or a jackpot."""

from collections.abc import Iterable
from heapq import nlargest
from typing import NamedTuple, assert_never

from ...engine import events
from ...engine.cards import Card
from ...engine.flow import Stage
from ...engine.questions import SET_SIZE
from ..words import bluffs, narration, verdicts
from ..words.language import _, ngettext
from ..words.numbers import some_of
from ..words.ride import co_driver_rule
from .situation import Situation

SPOTLIGHT_SECONDS = 2.5
# The lead changes with every card at first, which is no news.
_SCORE_WORTH_PASSING = 3


class Spotlight(NamedTuple):
    kind: str
    """It names the look in css/show/, and the sound in js/show/."""
    seats: tuple[int, ...]
    title: str
    line: str
    mood: str = "happy"
    bus: str = ""
    """How the bus moves, if it is in the picture."""
    card: Card | None = None
    """The card that did it."""


def spotlight_of(happened: Iterable[events.Event], shown: Situation[Stage]) -> Spotlight | None:
    """The last of these events that deserves one, or else a change of the lead."""
    lights = [light for event in happened if (light := _on(event, shown))]
    if not lights:
        return _on_a_new_leader(shown)
    last = lights[-1]
    seats = dict.fromkeys(seat for each in lights if each.kind == last.kind for seat in each.seats)
    if len(seats) == len(last.seats):
        return last
    names = some_of([shown.names[seat] for seat in seats])
    return last._replace(seats=tuple(seats), line=names, card=None)


def _on(event: events.Event, shown: Situation[Stage]) -> Spotlight | None:
    """The spotlight for an event, if it gets one."""
    match event:
        case events.Boarded(seat=seat):
            title = _("{name} rides the bus", name=shown.names[seat])
            return Spotlight("rides", (seat,), title, _("All aboard"), "tense", "enter arrive")
        case events.Called(stage="bus", seat=seat, right=False, redrawn=False):
            line = verdicts.reason(event, shown.names[seat], shown.proxy_of(seat))
            aboard = (
                *(each.seat for each in shown.events if isinstance(each, events.SharedCrash)),
                seat,
            )
            return Spotlight("crash", aboard, _("Crash!"), line, "sad", "crash", event.card)
        case events.Invited(seat=seat, to=to):
            title = _("{name} comes along", name=shown.names[to])
            return Spotlight("rides", (to, seat), title, co_driver_rule(), "tense", "enter arrive")
        case events.Called(stage="trips", seat=seat, right=True) if len(event.cards) == SET_SIZE:
            line = f"{shown.names[seat]} +{event.stake}"
            return Spotlight("jackpot", (seat,), _("Jackpot"), line, card=event.card)
        case events.Answered(claimer=seat, caught=True):
            line = bluffs.answer(event, shown.names)
            return Spotlight("caught", (seat,), _("Caught bluffing!"), line, "sad", card=event.card)
        case events.LastRound():
            ahead = nlargest(2, shown.view.seats, key=lambda seat: shown.view.players[seat].score)
            words = _("Last round!"), _("Make it count")
            return Spotlight("last-round", tuple(ahead), *words, "tense", "enter")
        case events.Ended() if narration.nobody_scored(event, shown.view):
            return None
        case events.Ended(ending="escaped" | "let-off" | "finished" as ending):
            riders = (event.co_driver, event.rider)
            seats = event.winners or tuple(seat for seat in shown.view.seats if seat in riders)
            title = narration.outcome(event, shown.view, shown.names)
            line = narration.outcome_detail(event, shown.view)
            return Spotlight(ending, seats, title, line, bus="" if event.winners else "arrive")
        case (
            events.Called()
            | events.Dealt()
            | events.FreshDeck()
            | events.PyramidFlipped()
            | events.RowFlipped()
            | events.Took()
            | events.Gave()
            | events.Kept()
            | events.Claimed()
            | events.Passed()
            | events.Answered()
            | events.Showdown()
            | events.Banked()
            | events.Tied()
            | events.TiebreakFlipped()
            | events.SharedCrash()
            | events.Joined()
            | events.Left()
            | events.Ended()
        ):
            return None
        case unknown:
            assert_never(unknown)


def _on_a_new_leader(shown: Situation[Stage]) -> Spotlight | None:
    view = shown.view
    if view.rules.kind.scores != "points" or len(view.seats) < 2 or not shown.events:
        return None
    now = {seat: view.players[seat].score for seat in view.seats}
    before = {seat: score - _points_won(seat, shown) for seat, score in now.items()}
    leader = max(now, key=now.__getitem__)
    rivals = [seat for seat in now if seat != leader]
    rival_now, rival_before = (max(scores[seat] for seat in rivals) for scores in (now, before))
    has_passed = before[leader] <= rival_before and now[leader] > rival_now
    if not has_passed or rival_before < _SCORE_WORTH_PASSING:
        return None
    title = _("{name} takes the lead", name=shown.names[leader])
    line = ngettext("{n} point ahead", "{n} points ahead", now[leader] - rival_now)
    return Spotlight("lead", (leader,), title, line)


def _points_won(seat: int, shown: Situation[Stage]) -> int:
    """What the seat has just scored. A jackpot has its own spotlight, so it is not counted."""
    for event in shown.events:
        match event:
            case events.Called(stage="race", right=True, stake=won) | events.Banked(amount=won):
                if event.seat == seat:
                    return won
    return 0
