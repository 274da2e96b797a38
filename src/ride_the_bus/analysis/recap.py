"""Looking back on a game: what was judgement, and what was luck."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from ..engine.cards import ALL_CARDS, Cards
from ..engine.deck import Deck
from ..engine.events import Banked, Called, FreshDeck
from ..engine.odds import Odds, best_calls, odds_among, set_odds
from ..engine.rules import Rules
from ..engine.view import View
from .hop_off import cost_of
from .solver import solve

# A ride with no limit can take thousands of moves, and weighing them all would hold up the server.
# The limit is high enough for every game that has no such ride.
WEIGHED_MOVES = 1000
_LUCK = Fraction(3, 4)


class WeighedCall(NamedTuple):
    """A call, with the odds that its player went by."""

    called: Called
    odds: Mapping[str, Odds]
    position: int
    """Where it stands in the log, counted from 0."""

    @property
    def chance(self) -> Fraction:
        return Fraction(*self.odds[self.called.call])

    @property
    def was_best(self) -> bool:
        """In Hop Off, even the likeliest call is a mistake if hopping off was worth more."""
        call, ask = self.called.call, self.called.ask
        if self.called.stage == "trips":
            return not cost_of(call, ask.held, ask.rules)
        return call in best_calls(self.odds) + best_calls(set_odds(ask))


class PlayerRecap(NamedTuple):
    calls: int
    best: int
    """How many of the `choices` could not have been bettered."""
    right: int
    expected: Fraction
    """How many calls would be right with average luck."""
    boldest: WeighedCall | None
    cruellest: WeighedCall | None
    choices: int
    """The calls, and in Hop Off each time that the player hopped off."""

    @property
    def luck(self) -> int:
        """1 for clearly more right calls than expected, -1 for clearly fewer, and else 0."""
        surplus = self.right - self.expected
        return (surplus >= _LUCK) - (-surplus >= _LUCK)


class RideRank(NamedTuple):
    """The shares of all rides with best play that end better, the same and worse."""

    better: Fraction
    same: Fraction
    worse: Fraction


def recap(view: View) -> tuple[PlayerRecap, ...]:
    """Each seat's calls, in every stage of the game."""
    by_seat: list[list[WeighedCall]] = [[] for _ in view.players]
    for call in takewhile(lambda call: call.position < WEIGHED_MOVES, weighed_calls(view)):
        by_seat[call.called.seat].append(call)
    return tuple(map(_summed_up, by_seat, _banks_judged(view)))


def ride_rank(rules: Rules, crashes: int, escaped: bool) -> RideRank:
    """Fewer crashes are better, and any escape is better than being let off or stopping."""
    solution = solve(rules)
    if not escaped:
        return RideRank(solution.escape, 1 - solution.escape, Fraction(0))
    better, no_worse = solution.escape_before(crashes), solution.escape_before(crashes + 1)
    return RideRank(better, no_worse - better, 1 - no_worse)


def weighed_calls(view: View) -> Iterator[WeighedCall]:
    """Calls made together are weighed on the deck as it stood before any of their cards."""
    deck = counted = Deck()
    for position, entry in enumerate(view.log()):
        if FreshDeck() in entry.events:
            deck = Deck(number=deck.number + 1)
        called, counted = entry.called, counted if entry.follows else deck
        if not entry.stage.draws_on_the_deck:
            deck = counted = Deck(
                tuple(c for c in ALL_CARDS if not called or c not in called.ask.held)
            )
        if entry.card is None or (called and called.redrawn):
            continue
        if called and called.call != "flip":
            ask = called.ask
            counts = view.rules.odds == "deck" or view.players[called.seat].cpu == "hard"
            is_countable = view.rules.hands == "open" or not entry.stage.precedes_showdown
            counts = counts and is_countable and counted.number == deck.number
            odds = odds_among(ask, counted.candidates(ask.held)) if counts else set_odds(ask)
            yield WeighedCall(called, odds, position)
        deck = deck.without(entry.card)


def _banks_judged(view: View) -> list[list[bool]]:
    """For each seat, and each time that it hopped off, whether that was the best move."""
    judged: list[list[bool]] = [[] for _ in view.players]
    sets: dict[int, Cards] = {}
    for event in (event for entry in view.log()[:WEIGHED_MOVES] for event in entry.events):
        if isinstance(event, Called):
            sets[event.seat] = event.cards
        elif isinstance(event, Banked):
            judged[event.seat].append(not cost_of("bank", sets[event.seat], view.rules))
    return judged


def _summed_up(calls: list[WeighedCall], banks: list[bool]) -> PlayerRecap:
    wins = [call for call in calls if call.called.right]
    misses = [call for call in calls if not call.called.right]
    return PlayerRecap(
        calls=len(calls),
        best=sum(call.was_best for call in calls) + sum(banks),
        right=len(wins),
        expected=sum((call.chance for call in calls), Fraction(0)),
        boldest=min(wins, key=lambda call: call.chance, default=None),
        cruellest=max(misses, key=lambda call: call.chance, default=None),
        choices=len(calls) + len(banks),
    )
