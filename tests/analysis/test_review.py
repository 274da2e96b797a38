from random import Random

import pytest

from ride_the_bus.analysis.hop_off import slips
from ride_the_bus.analysis.review import review
from ride_the_bus.engine.game import daily_ride
from ride_the_bus.engine.moves import Move
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.view import view


@pytest.mark.parametrize("seed", range(12))
def test_a_review_agrees_with_the_game_that_was_played(seed):
    rng, day = Random(seed), f"2026-12-{seed + 1:02}"
    game = daily_ride(day, "Ada")
    while not game.is_over:
        game = apply(game, Move(rng.choice(game.ask.calls + ("bank",) * bool(game.ask.held))), None)
    reviews = review(day, [entry.move.name for entry in game.log()])
    steps = [step for each in reviews for step in each.played.steps]
    assert sum(each.played.points for each in reviews) == game.players[0].score
    assert [step.move for step in steps if not step.is_best] == [
        slip.move for slip in slips(view(game, 0))[0]
    ]
    for played, best in reviews:
        assert all(step.is_best for step in best.steps)
        assert best.steps[0] == played.steps[0]
        assert (best == played) == all(step.is_best for step in played.steps)
