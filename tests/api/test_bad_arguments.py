"""Whatever a program passes, it gets an answer or one of our own errors, with a short message."""

from datetime import date
from fractions import Fraction

import pytest

from ride_the_bus import Game, RideTheBusError, odds, simulate, simulate_games, solve
from tests.games import record_of

HUGE = 10**5000
VALUES = [
    *(HUGE, -HUGE, 10**500, Fraction(HUGE), float("nan"), True, None, object(), print),
    *("", "x" * 5000, "\ud800", "{0}", b"red", [], [HUGE], (HUGE,), {HUGE}, {HUGE: HUGE}, [[]]),
]


def giving():
    return Game.replay(record_of("red:9H", give=True))


def replayed(**changes):
    return Game.replay(record_of("red:9H", give=True) | changes)


CALLS = {
    "players": lambda value: Game(value),
    "player": lambda value: Game(["Ada", value]),
    "name": lambda value: Game([{"name": value}]),
    "level": lambda value: Game(["Ada", {"cpu": value}]),
    "game": lambda value: Game(["Ada"], game=value),
    "rules": lambda value: Game(["Ada"], rules=value),
    "rule's value": lambda value: Game(["Ada"], rules={"bus_limit": value}),
    "seed": lambda value: Game(["Ada"], seed=value),
    "record": lambda value: Game.replay(value),
    "record's seed": lambda value: Game.replay(record_of(), seed=value),
    "format": lambda value: replayed(format=value),
    "log": lambda value: replayed(log=value),
    "entry": lambda value: replayed(log=[value]),
    "card": lambda value: replayed(log=[{"move": "red", "card": value}]),
    "scores": lambda value: replayed(scores=value),
    "record's day": lambda value: replayed(daily=value),
    "day": lambda value: Game.daily(value),
    "day's name": lambda value: Game.daily(date(2026, 12, 25), value),
    "view": lambda value: giving().view(value),
    "move": lambda value: giving().play(value),
    "to": lambda value: giving().play("give", to=value),
    "amount": lambda value: giving().play("give", to=1, amount=value),
    "leaver": lambda value: giving().play("leave", seat=value),
    "newcomer": lambda value: giving().play("join", name=value),
    "odds": lambda value: odds(value),
    "odds' rules": lambda value: odds("9H", rules=value),
    "solve": lambda value: solve(value),
    "turns": lambda value: simulate(value),
    "simulation's seed": lambda value: simulate(1, seed=value),
    "games": lambda value: simulate_games(value, ["easy"]),
    "contestants": lambda value: simulate_games(1, value),
    "contestant": lambda value: simulate_games(1, [value]),
    "contest's seed": lambda value: simulate_games(1, ["easy"], seed=value),
    "answer": lambda value: simulate_games(1, [lambda state: value]),
    "answer's seat": lambda value: simulate_games(1, [lambda state: {"move": "give", "to": value}]),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_bad_argument_raises_only_our_own_errors(call):
    messages = []
    for value in VALUES:
        try:
            call(value)
        except RideTheBusError as error:
            messages.append(str(error))
    assert messages
    assert max(map(len, messages)) < 500
