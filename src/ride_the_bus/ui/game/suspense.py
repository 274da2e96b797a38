"""Decides when each new card turns on screen. The more is at stake, the longer it waits.

Nothing here reads whether a call was right, so neither the wait nor its words can give that away.
"""

from collections.abc import Mapping
from typing import NamedTuple, assert_never

from ...engine import events
from ...engine.events import Answered, Called, Event, TiebreakFlipped
from ...engine.flow import Stage
from ...engine.questions import SET_SIZE
from ..words.calls import call_word
from ..words.language import _
from ..words.numbers import percent
from ..words.proxies import chose_for
from .situation import Situation

LONG_SHOT = 20
"""A call with at most this chance, in percent, is a long shot."""

# Milliseconds: a beat, the most that turning everyone's cards may take, and the most for each card.
_BEAT = 1400
_ALL_CARDS = 1400
_CARD = 300


class Beat(NamedTuple):
    """A beat is the short wait before an important card turns. This is what is shown during it."""

    seat: int
    line: str
    stakes: str
    call: str = ""
    """The button that stays lit, if it is on this screen."""


class Suspense(NamedTuple):
    turns: Mapping[int, int] = {}
    """The milliseconds after which each seat's card turns. Empty if there is no wait."""
    hold: int = 0
    """For how many milliseconds this viewer's previous screen stays."""
    beat: Beat | None = None

    @property
    def rest(self) -> int:
        """How long other cards go on turning after the hold."""
        return max(self.turns.values(), default=0) - self.hold


class _Card(NamedTuple):
    seat: int
    event: Called | Answered | TiebreakFlipped
    stakes: str = ""
    """Why it gets a beat, if it does."""
    chance: int = 100


def suspense_of(shown: Situation[Stage], *, is_alone: bool) -> Suspense:
    """When the new cards turn. A viewer whose card `is_alone` on screen waits only for that one."""
    cards = [card for event in shown.events if (card := _card_of(event, shown))]
    if not cards or (len(cards) == 1 and not cards[0].stakes):
        return Suspense()
    longest_shot = min(reversed(cards), key=lambda card: (not card.stakes, card.chance))
    cards.sort(key=lambda card: (bool(card.stakes), card is longest_shot))
    step = min(_CARD, _ALL_CARDS // len(cards))
    turns = {card.seat: at * step + _BEAT * bool(card.stakes) for at, card in enumerate(cards)}
    own = shown.view.seat if shown.at_once else shown.seat
    awaited = next((card for card in cards if is_alone and card.seat == own), cards[-1])
    hold = turns[awaited.seat]
    return Suspense(turns, hold, _beat(awaited, shown) if hold else None)


def _card_of(event: Event, shown: Situation[Stage]) -> _Card | None:
    """The card that an event turns, if it is one to wait for."""
    match event:
        case Called(seat=seat):
            # The order of turning is public, so it must not follow a hidden hand's odds.
            chance = 100 if shown.view.seen is not None else event.odds.percent
            return _Card(seat, event, _stakes_of(event, chance), chance)
        case Answered(claimer=claimer, doubted=True):
            return _Card(claimer, event, _("True, or a bluff?"))
        case TiebreakFlipped(tied=tied, flips=flips):
            return _Card(flips[-1][0], event, _("Who rides?") if len(flips) == len(tied) else "")
        case (
            events.Dealt()
            | events.FreshDeck()
            | events.LastRound()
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
            | events.Boarded()
            | events.Invited()
            | events.SharedCrash()
            | events.Joined()
            | events.Left()
            | events.Ended()
        ):
            return None
        case unknown:
            assert_never(unknown)


def _stakes_of(called: Called, chance: int) -> str:
    number, rules = len(called.ask.held) + 1, called.ask.rules
    if called.stops_left == 1:
        stakes = _("One stop from home")
    elif called.stage == "trips" and number == SET_SIZE:
        stakes = _("For the jackpot")
    elif 0 < chance <= LONG_SHOT:
        stakes = _("A long shot")
    else:
        return ""
    return f"{stakes} · ~{percent(called.odds)}" if rules.odds == "set" else stakes


def _beat(card: _Card, shown: Situation[Stage]) -> Beat:
    name = shown.names[card.seat]
    match card.event:
        case Answered(seat=doubter):
            line = _("{name} doubts {other}", name=shown.names[doubter], other=name)
        case Called() if not card.stakes and card.seat != shown.seat:
            line = _("Cards up")
        case Called() if proxy := shown.proxy_of(card.seat):
            line = chose_for(proxy, name, card.event).removesuffix(".")
        case Called(call=call) if call != "flip":
            line = _("{name} says {call}", name=name, call=call_word(call))
            return Beat(card.seat, line, card.stakes, call if card.seat == shown.seat else "")
        case _:
            line = _("{name} flips", name=name)
    return Beat(card.seat, line, card.stakes)
