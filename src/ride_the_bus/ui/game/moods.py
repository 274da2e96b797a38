"""Which expression each player's face has after a move."""

from collections.abc import Iterable
from typing import assert_never

from ...engine import events
from ...engine.view import View
from ..words.narration import nobody_scored
from ..words.verdicts import tone

_BY_TONE = {"right": "happy", "wrong": "sad", "plain": ""}


def moods_after(happened: Iterable[events.Event], view: View) -> dict[int, str]:
    """The mood of each seat that has one. Every claimer looks sly, so no bluff is given away."""
    moods: dict[int, str] = {}
    for event in happened:
        match event:
            case events.Called(seat=seat):
                moods[seat] = _BY_TONE[tone(event)]
            case events.Gave(seat=seat, to=to):
                moods |= {seat: "sly", to: "sad"}
            case events.Claimed(seat=seat, to=to):
                moods = {to: "tense"} | moods | {seat: "sly"}
            case events.Answered(seat=seat, claimer=claimer, loser=loser):
                moods |= {seat: "happy", claimer: "happy", loser: "sad"}
            case events.PyramidFlipped(matches=seats):
                moods |= dict.fromkeys(seats, "sly")
            case events.RowFlipped(row=row, matches=seats):
                moods |= dict.fromkeys(seats, "sad" if row == "take" else "sly")
            case events.Invited(seat=seat, to=to):
                moods |= {seat: "sly", to: "tense"}
            case events.Banked(seat=seat):
                moods[seat] = "happy"
            case events.Tied(seats=seats):
                moods |= dict.fromkeys(seats, "tense")
            case events.Boarded(seat=seat) | events.SharedCrash(seat=seat):
                moods[seat] = "sad"
            case events.Ended() if nobody_scored(event, view):
                moods |= dict.fromkeys(view.seats, "sad")
            case events.Ended():
                riders = (seat for seat in (event.rider, event.co_driver) if seat is not None)
                mood = "happy" if event.ending in ("escaped", "let-off") else "sad"
                moods |= dict.fromkeys(event.winners, "happy") | dict.fromkeys(riders, mood)
            case (
                events.Dealt()
                | events.FreshDeck()
                | events.LastRound()
                | events.Took()
                | events.Kept()
                | events.Passed()
                | events.Showdown()
                | events.TiebreakFlipped()
                | events.Joined()
                | events.Left()
            ):
                pass
            case unknown:
                assert_never(unknown)
    return moods
