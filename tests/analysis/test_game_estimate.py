"""The estimate, against whole games of normal computers, timed at the pace that it assumes."""

from random import Random
from statistics import mean

import pytest

from ride_the_bus.analysis import game_estimate
from ride_the_bus.analysis.computers import next_move
from ride_the_bus.analysis.game_estimate import estimate_game
from ride_the_bus.engine.game import new_game
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import PRESETS, make_rules

GAMES = {name: (rules, 4) for name, rules in PRESETS.items()} | {
    "alone": (PRESETS["party"], 1),
    "crowd": (make_rules("busfahrer", {"order": "together"}), 12),
    "hop-off at once": (make_rules("hop-off", {"order": "together", "trips": 3}), 6),
    "dealt bluff": (make_rules("bluff", {"opening": "deal", "bus": "pictures"}), 6),
    "gauntlet": (make_rules("classic", {"opening": "three", "bus": "gauntlet"}), 3),
    "co-driver": (make_rules("party", {"co_driver": True, "bus": "high-cards"}), 2),
}


def simulated(rules, players, rng):
    game, seconds = new_game(rules, [Player("")] * players), 0
    while not game.is_over:
        before, game = game, apply(game, next_move(game, "normal", rng), rng.choice)
        if game.last.follows or before.stage.plays_itself:
            continue
        if game.last.move.name == "flip":
            seconds += game_estimate.FLIP_SECONDS
        elif before.choosers:
            seconds += game_estimate.AT_ONCE_SECONDS
        else:
            seconds += game_estimate.CHOICE_SECONDS
    has_penalties = rules.kind.scores == "penalties"
    return seconds / 60, has_penalties * mean(player.score for player in game.players)


@pytest.mark.parametrize(("rules", "players"), GAMES.values(), ids=GAMES)
def test_the_estimate_is_within_15_percent_of_simulated_games(rules, players):
    rng = Random(1)
    minutes, sips = zip(*(simulated(rules, players, rng) for _ in range(100)), strict=True)
    assert estimate_game(rules, players) == pytest.approx((mean(minutes), mean(sips)), rel=0.15)


def test_doubled_irish_poker_averages_about_thirty_sips():
    rules = make_rules("irish-poker", {"penalties": "double", "row_values": "double"})
    assert estimate_game(rules, 6).sips == pytest.approx(30, abs=1)
