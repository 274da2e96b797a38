"""What each player did in a game that is worth an award, in figures that add up over an evening."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from ..engine.events import Answered, Called, Claimed, Ended, Gave, Invited, PyramidFlipped
from ..engine.log import Entry
from ..engine.odds import Odds
from ..engine.questions import SET_SIZE
from ..engine.view import View
from .recap import weighed_calls


class Feats(NamedTuple):
    rides: int = 0
    clean_escapes: int = 0
    jackpots: int = 0
    bluffs_believed: int = 0
    bluffs_caught: int = 0
    """Other people's."""
    given: int = 0
    """What their gives, and their claims in Bluff, cost other players."""
    streak: int = 0
    """The most right calls in a row, in one game."""
    longest_shot: int = 100
    """The lowest odds of a right call, in percent."""
    surest_miss: int = 0
    """The highest odds of a wrong one."""

    def then(self, later: "Feats") -> "Feats":
        return Feats(*(mine + more for mine, more in zip(self, later, strict=True)))._replace(
            streak=max(self.streak, later.streak),
            longest_shot=min(self.longest_shot, later.longest_shot),
            surest_miss=max(self.surest_miss, later.surest_miss),
        )


Earned = Iterator[tuple[int, Feats]]
"""Seats, each with one thing that it did."""


def feats_in(view: View, played_for: Container[int] = ()) -> list[Feats]:
    """By seat, for a game that is over.

    `played_for` holds the log positions, counted from 0, of the entries that a computer, the clock
    or the host chose on a person's behalf. Those earn that person nothing.
    """
    log, seats = view.log(), [Feats()] * len(view.players)
    for earned in (
        _from_calls(view, played_for),
        _from_jackpots(log, played_for),
        _from_gives(log, played_for),
        _from_the_ride(log, played_for),
    ):
        for seat, feat in earned:
            seats[seat] = seats[seat].then(feat)
    return seats


def _from_calls(view: View, played_for: Container[int]) -> Earned:
    """A call that was made for someone neither adds to their streak nor ends it."""
    in_a_row = [0] * len(view.players)
    for call in weighed_calls(view):
        if call.position in played_for:
            continue
        seat, percent = call.called.seat, Odds(*call.chance.as_integer_ratio()).percent
        if call.called.right:
            in_a_row[seat] += 1
            yield seat, Feats(streak=in_a_row[seat], longest_shot=percent)
        else:
            in_a_row[seat] = 0
            yield seat, Feats(surest_miss=percent)


def _from_jackpots(log: list[Entry], played_for: Container[int]) -> Earned:
    """A jackpot counts only if its player made all four calls."""
    own_calls: dict[int, int] = {}
    for position, entry in enumerate(log):
        called = entry.called
        if called and called.stage == "trips" and called.right:
            before = own_calls[called.seat] if called.ask.held else 0
            own_calls[called.seat] = before + (position not in played_for)
            if own_calls[called.seat] == SET_SIZE:
                yield called.seat, Feats(jackpots=1)


def _from_gives(log: list[Entry], played_for: Container[int]) -> Earned:
    """What a claim achieves is known at its answer, and belongs to whoever chose the claim."""
    wanted_rank, chose_claim = 0, {}
    for position, entry in enumerate(log):
        is_own = position not in played_for
        for event in entry.events:
            match event:
                case PyramidFlipped():
                    wanted_rank = event.card.rank
                case Gave() if is_own:
                    yield event.seat, Feats(given=event.amount)
                case Claimed():
                    chose_claim[event.seat] = is_own
                case Answered() if event.caught and is_own:
                    yield event.seat, Feats(bluffs_caught=1)
                case Answered() if not event.caught and chose_claim[event.claimer]:
                    was_bluff = event.card.rank != wanted_rank
                    yield event.claimer, Feats(given=event.amount, bluffs_believed=int(was_bluff))


def _from_the_ride(log: list[Entry], played_for: Container[int]) -> Earned:
    """A ride counts if the rider turned any of its cards, and a clean escape if all of them.

    A co-driver chooses nothing, and has ridden once they are invited.
    """
    for event in (event for entry in log for event in entry.events):
        if isinstance(event, Invited):
            yield event.to, Feats(rides=1)
    cards = [
        (event.seat, position not in played_for)
        for position, entry in enumerate(log)
        for event in entry.events
        if isinstance(event, Called) and event.stage == "bus"
    ]
    if not any(is_own for _seat, is_own in cards):
        return
    rider, ended = cards[0][0], log[-1].events[-1]
    is_clean = isinstance(ended, Ended) and ended.ending == "escaped" and not ended.crashes
    is_all_own = all(is_own for _seat, is_own in cards)
    yield rider, Feats(rides=1, clean_escapes=int(is_clean and is_all_own))
