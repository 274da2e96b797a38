"""Looking back on a game: what was judgement, and what was luck."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from ..engine.cards import ALL_CARDS
from ..engine.deck import Deck
from ..engine.events import Called, FreshDeck
from ..engine.odds import Odds, best_calls, odds_among, set_odds
from ..engine.rules import Rules
from ..engine.view import View
from .solver import solve

# A ride with no limit can take thousands of moves, and weighing them all would hold up the server.
WEIGHED_MOVES = 500
_LUCK = Fraction(3, 4)


class WeighedCall(NamedTuple):
    """A call, with the odds that its player went by."""

    called: Called
    odds: Mapping[str, Odds]

    @property
    def chance(self) -> Fraction:
        return Fraction(*self.odds[self.called.call])

    @property
    def was_best(self) -> bool:
        return self.called.call in best_calls(self.odds) + best_calls(set_odds(self.called.ask))


class PlayerRecap(NamedTuple):
    """`best` calls had the best odds. `expected` is how many would be right with average luck."""

    calls: int
    best: int
    right: int
    expected: Fraction
    boldest: WeighedCall | None
    cruellest: WeighedCall | None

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
    for choice in _weighed_calls(view):
        by_seat[choice.called.seat].append(choice)
    return tuple(map(_summed_up, by_seat))


def ride_rank(rules: Rules, crashes: int, escaped: bool) -> RideRank:
    """Fewer crashes are better, and any escape is better than being let off or stopping."""
    solution = solve(rules)
    if not escaped:
        return RideRank(solution.escape, 1 - solution.escape, Fraction(0))
    still_riding = (1 - solution.trip) ** crashes
    same = still_riding * solution.trip
    return RideRank(1 - still_riding, same, still_riding - same)


def _weighed_calls(view: View) -> Iterator[WeighedCall]:
    """Calls made together are weighed on the deck as it stood before any of their cards."""
    deck = counted = Deck()
    for entry in view.log()[:WEIGHED_MOVES]:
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
            yield WeighedCall(called, odds)
        deck = deck.without(entry.card)


def _summed_up(choices: list[WeighedCall]) -> PlayerRecap:
    wins = [choice for choice in choices if choice.called.right]
    misses = [choice for choice in choices if not choice.called.right]
    return PlayerRecap(
        calls=len(choices),
        best=sum(choice.was_best for choice in choices),
        right=len(wins),
        expected=sum((choice.chance for choice in choices), Fraction(0)),
        boldest=min(wins, key=lambda choice: choice.chance, default=None),
        cruellest=max(misses, key=lambda choice: choice.chance, default=None),
    )
