"""Odds measured by playing the real engine with best play: a check on the solver."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache, partial
from random import Random
from secrets import randbelow
from typing import NamedTuple

from ..engine.cards import Cards
from ..engine.errors import BadInput
from ..engine.game import Game, new_game
from ..engine.moves import CALLS, Move
from ..engine.play import apply
from ..engine.players import Player
from ..engine.questions import SET_SIZE
from ..engine.route import route
from ..engine.rules import Rules
from ..engine.stages.bus import Bus
from ..engine.stages.over import Over
from ..engine.stages.trips import Trips
from .estimates import Average, Measured, average_of
from .solver import solve

MAX_TURNS = 10**9
BATCH = 2_500
_OPENING_CARDS = 2


class Simulation(NamedTuple):
    """Each of `questions` is measured over the turns that reached it."""

    turns: int
    seed: int
    questions: tuple[Measured, ...]
    all_four: Measured
    trip: Measured


class Rides(NamedTuple):
    """How whole rides ended, and what they came to on average."""

    escapes: Measured
    crashes: Average
    cost: Average


class Tally(NamedTuple):
    """How many turns ended after each number of right calls, and how many trips got through."""

    runs: Counter[int]
    escapes: int


Spread = Callable[[Callable[[int], Tally], range], Iterable[Tally]]
"""Plays the batches that start at these turns as `map` would, in any order and on any core."""

_Position = tuple[Game, int, Move | None]
"""A game, the cards that its first set has got past, and the best move unless that set is over."""


def simulate(rules: Rules, turns: int, seed: int | None = None, spread: Spread = map) -> Simulation:
    """A turn is one set on a fresh deck, up to its first miss. A regional bus adds one trip."""
    if not 1 <= turns <= MAX_TURNS:
        raise BadInput("A simulation plays from 1 to {limit:,} turns.", limit=MAX_TURNS)
    seed = randbelow(10**9) if seed is None else seed
    runs: Counter[int] = Counter()
    escapes = 0
    for tally in spread(partial(_play_batch, rules, turns, seed), range(0, turns, BATCH)):
        runs += tally.runs
        escapes += tally.escapes
    reached = [sum(runs[run] for run in runs if run >= right) for right in range(SET_SIZE + 1)]
    questions = tuple(map(Measured, reached[1:], reached))
    return Simulation(
        turns, seed, questions, Measured(reached[-1], turns), Measured(escapes, turns)
    )


def _play_batch(rules: Rules, turns: int, seed: int, first: int) -> Tally:
    """Each batch has its own seed, so the result does not depend on who plays which."""
    rng = Random(f"{seed}/{first}")
    count = min(BATCH, turns - first)
    rules = rules._replace(hands="open")
    runs = _runs(rules._replace(bus="questions"), count, rng)
    if rules.bus == "none":
        return Tally(runs, count)
    # Up to its first crash, the gauntlet is a row of pictures.
    row = rules._replace(bus="pictures") if rules.bus == "gauntlet" else rules
    trips = runs if rules.bus == "questions" else _runs(row, count, rng)
    return Tally(runs, trips[len(route(rules))])


def _runs(rules: Rules, count: int, rng: Random) -> Counter[int]:
    return Counter(_run(rules, rng) for _ in range(count))


def _run(rules: Rules, rng: Random) -> int:
    """How many cards one set gets past."""
    turned: Cards = ()
    game, passed, move = _opening(rules, turned)
    while move and len(turned) < _OPENING_CARDS:
        turned += (rng.choice(game.table.deck.cards),)
        game, passed, move = _opening(rules, turned)
    while move:
        game, passed, move = _position(apply(game, move, rng.choice))
    return passed


@lru_cache(maxsize=4096)
def _opening(rules: Rules, turned: Cards) -> _Position:
    """The engine is pure, so it need play each of the few ways to open a set only once."""
    if not turned:
        return _position(new_game(rules, [Player("")] * (2 if rules.kind.course == "race" else 1)))
    game, _, move = _opening(rules, turned[:-1])
    assert move is not None
    return _position(apply(game, move, lambda _: turned[-1]))


def _position(game: Game) -> _Position:
    called = game.last.called if game.last else None
    if called and not called.right and not called.redrawn:
        return game, len(called.ask.held), None
    ask = game.ask
    passed = len(called.cards) if called else 0
    if ask is None or len(ask.held) < passed:
        return game, passed, None
    return game, passed, CALLS[solve(ask.rules).best_calls(ask)[0]]


def simulate_rides(rules: Rules, rides: int, seed: int) -> Rides:
    """One player's whole rides with best play. As in the solver, each trip has a fresh deck."""
    rng, solution = Random(seed), solve(rules)
    boarded = new_game(rules._replace(hands="open"), [Player("")])
    escapes = 0
    crashes: Counter[int] = Counter()
    costs: Counter[int] = Counter()
    for _ in range(rides):
        game = boarded
        while game.ask:
            game = apply(game, CALLS[solution.best_calls(game.ask)[0]], rng.choice)
            if isinstance(game.stage, Bus) and not game.stage.held:
                game = replace(game, table=boarded.table._replace(players=game.players))
        assert isinstance(game.stage, Over)
        escapes += game.stage.outcome.ending == "escaped"
        crashes[game.stage.outcome.crashes] += 1
        costs[game.players[0].score] += 1
    return Rides(Measured(escapes, rides), average_of(crashes), average_of(costs))


def points_a_trip(rules: Rules, trips: int, seed: int) -> Average:
    """What best play scores in a trip of Hop Off."""
    rng, solution, dealt = Random(seed), solve(rules), new_game(rules, [Player("")])
    scores: Counter[int] = Counter()
    for _ in range(trips):
        game = dealt
        while isinstance(game.stage, Trips) and game.stage.number == 1 and game.ask:
            game = apply(game, Move(solution.best_moves(game.ask)[0]), rng.choice)
        scores[game.players[0].score] += 1
    return average_of(scores)
