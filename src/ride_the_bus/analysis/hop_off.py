"""Hop Off, solved exactly: what each move is worth, and so when to bank."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..engine.cards import Card, Cards
from ..engine.daily import DAILY_RULES, daily_card
from ..engine.events import Banked, Called
from ..engine.questions import SET_SIZE, judge, next_question
from ..engine.rules import Rules
from ..engine.stakes import pot
from ..engine.view import View
from .best_play import judging, outcomes_after, ranks_by_height, stand_in

Payoffs = tuple[int, ...]
"""What it is worth to end a trip with nothing, with each of the three pots, and the jackpot."""


class Banking(NamedTuple):
    """Where best play hops off."""

    first_ranks: tuple[int, ...]
    gaps: tuple[int, ...]
    """How many ranks apart the first two cards are."""
    after_three: bool


class Slip(NamedTuple):
    """A move, the best one in its place, and the points a trip that it gave up on average."""

    held: Cards
    move: str
    best: str
    cost: Fraction


def points(rules: Rules) -> Payoffs:
    return tuple(pot(rules, right) for right in range(SET_SIZE + 1))


def worth_of_moves(held: Cards, rules: Rules, payoffs: Payoffs = ()) -> dict[str, Fraction]:
    """What each move leads to on average, with best play afterwards."""
    return _worth_of_moves(stand_in(held, rules), judging(rules), payoffs or points(rules))


def best_moves(held: Cards, rules: Rules, payoffs: Payoffs = ()) -> tuple[str, ...]:
    """Where riding on is worth no more, it banks."""
    worth = worth_of_moves(held, rules, payoffs)
    most = max(worth.values())
    return ("bank",) if worth.get("bank") == most else tuple(m for m in worth if worth[m] == most)


def per_trip(rules: Rules) -> Fraction:
    return max(worth_of_moves((), rules).values())


def banking(rules: Rules) -> Banking:
    def banks(*held: Card) -> bool:
        return best_moves(held, rules) == ("bank",)

    ranks = ranks_by_height(rules)
    lowest = Card(ranks[0], "hearts")
    return Banking(
        tuple(rank for rank in ranks if banks(Card(rank, "hearts"))),
        tuple(gap for gap, rank in enumerate(ranks) if banks(lowest, Card(rank, "clubs"))),
        banks(lowest, Card(ranks[1], "clubs"), Card(ranks[2], "spades")),
    )


@lru_cache(maxsize=64)
def chances_of_points(rules: Rules) -> dict[int, float]:
    """How often a trip of best play ends on each number of points."""
    ends: dict[int, float] = dict.fromkeys(points(rules), 0)

    def ride(held: Cards, chance: float) -> None:
        move = "bank" if len(held) == SET_SIZE else best_moves(held, rules)[0]
        if move == "bank":
            ends[pot(rules, len(held))] += chance
            return
        outcomes = outcomes_after(held, judging(rules))
        for (winners, after), cards in outcomes.items():
            if move in winners:
                ride(after, chance * cards / outcomes.total())
            else:
                ends[0] += chance * cards / outcomes.total()

    ride((), 1)
    return ends


def par(day: str) -> Fraction:
    """What best play scores on that day's cards, averaged over equally good calls."""

    def score(trip: int, held: Cards) -> Fraction:
        moves = ("bank",) if len(held) == SET_SIZE else best_moves(held, DAILY_RULES)
        if moves == ("bank",):
            return Fraction(pot(DAILY_RULES, len(held)))
        card = daily_card(day, trip, held)
        right = set(moves) & set(judge(next_question(held, DAILY_RULES), card).winners or ())
        return score(trip, (*held, card)) * len(right) / len(moves)

    return sum((score(trip + 1, ()) for trip in range(DAILY_RULES.trips)), Fraction(0))


def whole_par(day: str) -> int:
    """As it is shown: a half is rounded up."""
    return int(par(day) + Fraction(1, 2))


def finished_trips(view: View) -> list[list[list[Slip]]]:
    """For each seat, the trips that it played to their end, each as the slips made in it.

    A trip that was cut short, because its player left or the game was abandoned, is left out.
    """
    trips: list[list[list[Slip]]] = [[] for _ in view.players]
    so_far: list[list[Slip]] = [[] for _ in view.players]
    sets: dict[int, Cards] = {}
    for event in (event for entry in view.log() for event in entry.events):
        if isinstance(event, Called) and not event.redrawn:
            held, move, sets[event.seat] = event.ask.held, event.call, event.cards
            is_over = not event.right or len(event.cards) == SET_SIZE
        elif isinstance(event, Banked):
            held, move, is_over = sets[event.seat], "bank", True
        else:
            continue
        if cost := cost_of(move, held, view.rules):
            so_far[event.seat].append(Slip(held, move, best_moves(held, view.rules)[0], cost))
        if is_over:
            trips[event.seat].append(so_far[event.seat])
            so_far[event.seat] = []
    return trips


def slips(view: View) -> list[list[Slip]]:
    """Each seat's moves that were worth less than the best, in the trips that it finished."""
    return [[slip for trip in trips for slip in trip] for trips in finished_trips(view)]


def cost_of(move: str, held: Cards, rules: Rules) -> Fraction:
    """How many points a trip this move gives up on average, against the best move."""
    worth = worth_of_moves(held, rules)
    return max(worth.values()) - worth[move]


@lru_cache(maxsize=8192)
def _worth_of_moves(held: Cards, rules: Rules, payoffs: Payoffs) -> dict[str, Fraction]:
    outcomes = outcomes_after(held, rules)
    calls = next_question(held, rules).calls
    gains: dict[str, Fraction] = dict.fromkeys(calls, Fraction(0))
    for (winners, after), cards in outcomes.items():
        if len(after) == SET_SIZE:
            ahead = Fraction(payoffs[-1])
        else:
            ahead = max(_worth_of_moves(after, rules, payoffs).values())
        for call in winners:
            gains[call] += cards * (ahead - payoffs[0])
    worth = {call: payoffs[0] + gain / outcomes.total() for call, gain in gains.items()}
    return worth | {"bank": Fraction(payoffs[len(held)])} if held else worth
