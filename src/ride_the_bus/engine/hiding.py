"""Taking out of a view what its viewer may not know. `seen` are the seats whose cards they see."""

from collections.abc import Container
from dataclasses import replace
from typing import assert_never

from . import events
from .cards import HIDDEN, Cards
from .choice import Choice
from .log import Entry
from .players import Player
from .questions import Ask, Ruling


def hide_player(player: Player) -> Player:
    return player._replace(hand=_face_down(player.hand))


def hide_choice(choice: Choice) -> Choice:
    return choice._replace(ask=choice.ask and _hide_ask(choice.ask))


def hide_entry(entry: Entry, seen: Container[int]) -> Entry:
    """The copy has no link to earlier entries, as those are not hidden."""
    joins_a_hand = any(isinstance(event, events.Called | events.Dealt) for event in entry.events)
    card = HIDDEN if joins_a_hand and entry.seat not in seen else entry.card
    happened = tuple([_hide_event(event, seen) for event in entry.events])
    return replace(entry, card=card, events=happened, previous=None)


def _hide_event(event: events.Event, seen: Container[int]) -> events.Event:
    """Every event is named, so that a new one cannot be forgotten here."""
    match event:
        case events.Called():
            if event.seat in seen:
                return event
            winners = None if event.redrawn else (event.call,) * event.right
            ruling = Ruling("hidden", winners)
            return replace(event, ask=_hide_ask(event.ask), card=HIDDEN, ruling=ruling)
        case events.Dealt() | events.Claimed():
            return event if event.seat in seen else replace(event, card=HIDDEN)
        case events.Answered():
            return event if event.doubted or event.claimer in seen else replace(event, card=HIDDEN)
        case (
            events.FreshDeck()
            | events.LastRound()
            | events.PyramidFlipped()
            | events.RowFlipped()
            | events.Took()
            | events.Gave()
            | events.Kept()
            | events.Passed()
            | events.Showdown()
            | events.Banked()
            | events.Tied()
            | events.TiebreakFlipped()
            | events.Boarded()
            | events.Invited()
            | events.SharedCrash()
            | events.Joined()
            | events.Left()
            | events.Ended()
        ):
            return event
        case unknown:
            assert_never(unknown)


def _hide_ask(ask: Ask) -> Ask:
    return ask._replace(held=_face_down(ask.held))


def _face_down(cards: Cards) -> Cards:
    return (HIDDEN,) * len(cards)
