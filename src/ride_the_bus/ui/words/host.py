"""The table view's one line of patter. It teases luck, and never people."""

from collections.abc import Sequence
from typing import assert_never

from ...engine import events
from ...engine.errors import translatable
from ...engine.view import View
from .labels import Label
from .language import _
from .verdicts import tone

_LUCKY = 35
_UNLUCKY = 70

_WORDINGS = {
    "quiet": (
        translatable("Hold on tight, please."),
        translatable("The deck is giving nothing away."),
        translatable("Anything could happen from here."),
    ),
    "right": (
        translatable("{name} sails through."),
        translatable("The deck agrees with {name}."),
        translatable("Green light for {name}."),
    ),
    "lucky": (
        translatable("Against the odds, {name} gets there!"),
        translatable("Luck takes the seat next to {name}."),
    ),
    "wrong": (
        translatable("The deck had other plans for {name}."),
        translatable("A pothole for {name}."),
        translatable("Right idea, {name}. Wrong card."),
    ),
    "unlucky": (
        translatable("The odds were with {name}. The card was not."),
        translatable("The deck owes {name} an apology."),
    ),
    "crash": (
        translatable("Back to the depot, {name}."),
        translatable("That card came out of nowhere."),
        translatable("Nothing a little paint won’t fix."),
    ),
    "all right": (
        translatable("Not one miss. The deck is in a good mood."),
        translatable("Green lights all the way!"),
    ),
    "all wrong": (
        translatable("The deck wins this round."),
        translatable("Everyone hit the same pothole."),
    ),
    "mixed": (
        translatable("The deck has its favourites tonight."),
        translatable("A smooth ride for some, bumps for others."),
        translatable("Luck is moving down the aisle."),
    ),
    "match": (
        translatable("A match! Look innocent, everyone."),
        translatable("The pyramid is feeling generous."),
    ),
    "take": (translatable("That card knew who it was looking for."),),
    "give": (translatable("A match! Look innocent, everyone."),),
    "gift": (
        translatable("Special delivery for {name}."),
        translatable("It’s the thought that counts, {name}."),
    ),
    "claim": (
        translatable("Straight faces, please."),
        translatable("Only the cards know the truth."),
    ),
    "caught": (translatable("Tickets, please, {name}!"), translatable("The card tells on {name}.")),
    "true": (translatable("{name} had it all along."), translatable("The card backs {name} up.")),
    "banked": (
        translatable("{name} rings the bell and hops off."),
        translatable("This is {name}’s stop."),
    ),
    "tie": (translatable("Too close to call. The cards will decide."),),
    "rides": (
        translatable("Best seat on the bus for {name}!"),
        translatable("Mind the doors, {name}."),
    ),
    "end": (translatable("End of the line. Mind the step!"),),
}


def patter(happened: Sequence[events.Event], view: View, names: Sequence[Label]) -> str:
    """The wordings take turns, so that every screen of a room says the same and none drones."""
    topics = [each for each in map(_topic, happened) if each]
    topic, seat = topics[-1] if topics else ("quiet", 0)
    tones = [tone(event) for event in happened if isinstance(event, events.Called)]
    if len(tones) > 1 and len(tones) == len(topics):
        topic = f"all {tones[0]}" if set(tones) in ({"right"}, {"wrong"}) else "mixed"
    wordings = _WORDINGS[topic]
    # Everyone at once moves the version by the number of seats.
    turn = view.version // max(len(topics), 1)
    return _(wordings[turn % len(wordings)], name=names[seat])


def _topic(event: events.Event) -> tuple[str, int] | None:
    match event:
        case events.Called():
            return _of_a_call(event), event.seat
        case events.PyramidFlipped(matches=matches):
            return "match" if matches else "quiet", 0
        case events.RowFlipped(row=row, matches=matches):
            return row if matches else "quiet", 0
        case events.Invited(to=seat):
            return "rides", seat
        case events.Gave(to=seat):
            return "gift", seat
        case events.Claimed():
            return "claim", 0
        case events.Answered(doubted=True, claimer=seat):
            return "caught" if event.caught else "true", seat
        case events.Banked(seat=seat):
            return "banked", seat
        case events.Tied():
            return "tie", 0
        case events.Boarded(seat=seat):
            return "rides", seat
        case events.Ended():
            return "end", 0
        case (
            events.Dealt()
            | events.FreshDeck()
            | events.LastRound()
            | events.Took()
            | events.Kept()
            | events.Passed()
            | events.Answered()
            | events.Showdown()
            | events.TiebreakFlipped()
            | events.SharedCrash()
            | events.Joined()
            | events.Left()
        ):
            return None
        case unknown:
            assert_never(unknown)


def _of_a_call(called: events.Called) -> str:
    chance = 50 if called.is_hidden else called.odds.percent
    match tone(called):
        case "right":
            return "lucky" if chance <= _LUCKY else "right"
        case "wrong" if chance >= _UNLUCKY:
            return "unlucky"
        case "wrong":
            return "crash" if called.stage == "bus" else "wrong"
    return "quiet"
