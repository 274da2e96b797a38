import copy
import pickle
from datetime import date

import pytest

from ride_the_bus import BadRecord, Game
from ride_the_bus.engine.rules import PRESETS
from tests.games import record_of

WAYS = {
    "method": Game.copy,
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
}
any_way = pytest.mark.parametrize("copied", WAYS.values(), ids=WAYS)


def played_on(game, moves=200):
    while moves and not game.over:
        game.play(game.best_move())
        moves -= 1
    return game


@any_way
@pytest.mark.parametrize("preset", PRESETS)
def test_a_seeded_copy_is_independent_and_draws_as_the_original_would(copied, preset):
    game = played_on(Game(["Ada", "Bo", {"name": "", "cpu": "easy"}], game=preset, seed=5), 3)
    before = game.record
    twin = played_on(copied(game))
    assert game.record == before != twin.record
    assert played_on(game).record == twin.record


@any_way
def test_a_copy_with_no_seed_tells_nothing_of_the_cards_to_come(copied):
    game = Game(["Ada", "Bo", "Cy"])
    assert played_on(copied(game)).record != played_on(game).record


@any_way
def test_a_daily_ride_stays_on_its_day(copied):
    game = played_on(Game.daily(date(2026, 12, 25)), 2)
    assert played_on(copied(game)).record == played_on(game).record


@any_way
def test_a_very_long_game_can_be_copied(copied):
    game = Game(["Ada"], rules={"tie": "same", "bus_limit": None}, seed=1)
    for _ in range(1500):
        game.play(min(game.state["moves"], key=lambda move: move.get("wins", 99)))
    assert copied(game).state == game.state


def test_a_subclass_keeps_what_it_adds():
    game = Annotated(["Ada"])
    game.notes = ["bold"]
    for way in ("deepcopy", "pickle"):
        twin = WAYS[way](game)
        assert (type(twin), twin.notes) == (Annotated, ["bold"])
        assert twin.notes is not game.notes


class Annotated(Game):
    pass


def test_an_error_can_cross_to_another_process():
    with pytest.raises(BadRecord) as caught:
        Game.replay(record_of("red:9H {}"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (str(error), error.entry) == (str(caught.value), 1)
