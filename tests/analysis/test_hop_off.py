"""Hop Off's solver, its computers and the daily ride."""

from datetime import date
from fractions import Fraction
from random import Random

import pytest

from ride_the_bus import BadInput, BadRecord, Game, solve
from ride_the_bus.analysis.computers import next_move
from ride_the_bus.analysis.hop_off import banking, chances_of_points, par, per_trip, slips
from ride_the_bus.analysis.simulator import points_a_trip
from ride_the_bus.engine.cards import parse_card
from ride_the_bus.engine.daily import daily_card
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.engine.view import view
from tests.games import cases, played, record_of

PUBLISHED = {"tie": "higher", "edge": "inside"}


@pytest.mark.parametrize(
    ("rules", "worth", "first", "gaps", "after_three"),
    [
        ({}, "1002817/812175", (7, 9), (5, 9), False),
        ({"jackpot": 10}, "19957/16575", (7, 9), (5, 10), True),
        ({"jackpot": 20}, "15469/10829", (8, 8), (7, 8), False),
        (PUBLISHED | {"jackpot": 10}, "6768/5525", (7, 10), (3, 8), True),
        (PUBLISHED | {"jackpot": 20}, "18019/12495", (9, 9), (5, 6), False),
    ],
)
def test_the_worth_of_a_trip_and_when_to_bank(rules, worth, first, gaps, after_three):
    assert solve("hop-off", rules).per_trip == Fraction(worth)
    spans = (tuple(range(low, high + 1)) for low, high in (first, gaps))
    assert banking(make_rules("hop-off", rules)) == (*spans, after_three)


@pytest.mark.parametrize("rules", [{}, {"tie": "redraw", "edge": "same", "jackpot": 20}])
def test_the_engine_scores_what_the_solver_says(rules):
    rules = make_rules("hop-off", rules)
    mean, (_, high) = points_a_trip(rules, 4000, seed=1)
    margin = high - mean
    assert abs(mean - per_trip(rules)) < margin
    average = sum(points * chance for points, chance in chances_of_points(rules).items())
    assert average == pytest.approx(per_trip(rules))


def test_the_best_move_banks_on_a_middling_card():
    for card, move in ("8H", "bank"), ("2H", "higher"):
        assert Game.replay(record_of(f"red:{card}", "hop-off")).best_move() == {"move": move}


def test_hard_takes_risks_when_behind_and_banks_when_that_wins():
    def move(bos_first_trip, card, level):
        nothing = "red:2C red:2C"
        log = f"red:8H bank {bos_first_trip} {nothing} red:2C red:{card}"
        return next_move(played(log, "hop-off", trips=3), level, Random(1)).name

    jackpot = "red:2H higher:KC inside:8D spades:5S"
    assert [move("red:2C", "2H", level) for level in ("normal", "hard")] == ["higher", "bank"]
    behind = played(f"{jackpot} red:2C red:2C red:2C red:2C red:8H", "hop-off", trips=3)
    assert next_move(behind, "normal", Random(1)).name == "bank"
    assert next_move(behind, "hard", Random(1)).name != "bank"


def test_the_recap_finds_what_each_choice_gave_up():
    ada, bo = slips(view(played("red:2H bank red:8H bank", "hop-off")))
    assert ([slip[1:3] for slip in ada], bo) == ([("bank", "higher")], [])


@pytest.mark.parametrize("case", cases("daily"), ids=lambda case: case["day"])
def test_a_day_has_its_cards_and_its_par(case):
    for trip, codes in enumerate(case["trips"], start=1):
        cards = tuple(map(parse_card, codes))
        assert [daily_card(case["day"], trip, cards[:held]) for held in range(4)] == list(cards)
    assert par(case["day"]) == Fraction(case["par"])


def ridden():
    game = Game.daily(date(2026, 12, 25), name="Ada")
    while not game.over:
        game.play(game.best_move())
    return game


def test_a_daily_record_replays_and_plays_on_with_that_days_cards():
    record = ridden().record
    assert (record["daily"], record["log"][0]["card"]) == ("2026-12-25", "10C")
    assert Game.replay(record).record == record
    begun = Game.replay(record | {"log": [], "scores": [0]})
    assert begun.play("black") == [{"move": "black", "card": "10C"}]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"daily": "2026-12-26"}, "Log entry 0: That day's card is"),
        ({"daily": "2026-02-30"}, "is not a date"),
        ({"rules": {"trips": 5}}, "trips=10"),
        ({"players": [{"name": "Ada"}, {"name": "Bo"}]}, "one player"),
    ],
)
def test_a_daily_record_of_other_cards_rules_or_players_is_refused(change, reason):
    with pytest.raises(BadRecord, match=reason):
        Game.replay(ridden().record | change)


def test_a_day_must_be_a_date():
    with pytest.raises(BadInput, match=r"datetime\.date"):
        Game.daily("2026-12-25")
