import doctest
import inspect
import subprocess
import sys

import pytest

import ride_the_bus
from ride_the_bus import (
    BadInput,
    BadRecord,
    Game,
    IllegalMove,
    odds,
    simulate,
    simulate_games,
    solve,
)
from ride_the_bus.engine.rules import PRESETS
from tests.games import PLAYED, record_of
from tests.manual import blocks

ROBO = {"name": "Robo", "cpu": "hard"}


def finished(game):
    while not game.over:
        game.play(game.best_move())
    return game


def test_the_public_surface():
    def parameters(function):
        return " ".join(inspect.signature(function).parameters)

    assert " ".join(ride_the_bus.__all__) == (
        "Average BadInput BadRecord Contest Game IllegalMove Measured Record RideTheBusError"
        " Simulation Solution Standing State odds simulate simulate_games solve"
    )
    people = [name for name in dir(Game) if not name.startswith("_")]
    assert " ".join(people) == "best_move copy daily narrate over play record replay state view"
    assert [
        parameters(each) for each in (Game, Game.replay, odds, solve, simulate, simulate_games)
    ] == [
        "players game rules seed",
        "record seed",
        "cards game rules",
        "game rules",
        "turns game rules seed",
        "n players game rules seed",
    ]


def test_the_manuals_examples():
    examples = "\n".join(blocks("python-api.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python-api.md", None, None)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted
    assert not failed


def test_importing_needs_nothing_that_a_browser_lacks():
    heavy = "asyncio", "jinja2", "multiprocessing", "rich", "sqlite3", "typer"
    probe = f"import sys, ride_the_bus; print(set(sys.modules).intersection({heavy}))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "set()\n"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_seeded_game_repeats_and_replays(preset):
    game, again = (finished(Game([ROBO, "Ada", "Bo"], game=preset, seed=4)) for _ in range(2))
    assert game.record == again.record
    assert Game.replay(game.record).state == game.state


def test_games_with_no_seed_differ():
    assert finished(Game(["Ada", "Bo"])).record != finished(Game(["Ada", "Bo"])).record


def test_a_replay_adds_nothing_to_its_record():
    for case in PLAYED[::10]:
        assert Game.replay(case["record"]).state["version"] == len(case["record"]["log"])


def test_computers_move_by_themselves():
    game = Game([ROBO, "Ada"], rules={"order": "rounds"}, seed=1)
    assert (game.state["version"], game.state["turn"]) == (1, 1)
    assert game.play("red") == game.record["log"][1:]
    assert (game.state["version"], game.state["turn"]) == (3, 1)


def test_computers_flip_the_pyramid_only_when_no_person_is_left():
    game = Game(["Ada", ROBO, ROBO], game="classic", seed=1)
    while game.state["stage"] == "calls":
        game.play(game.best_move())
    assert (game.state["turn"], game.state["pyramid"]["cards"]) == (None, [])
    game.play("leave", seat=0)
    assert game.state["ending"] == "escaped"


def test_a_record_can_be_played_on():
    game = Game.replay(record_of("red:9H"), seed=1)
    assert game.best_move() == {"move": "lower"}
    game.play({"move": "join", "name": "Cy"})
    assert [player["name"] for player in game.state["players"]] == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("higher", IllegalMove),
        ({"move": "leave", "seat": 5}, IllegalMove),
        ({"move": "red", "card": "9H"}, BadInput),
        ("dance", BadInput),
        (None, BadInput),
    ],
)
def test_a_refused_move_changes_nothing_not_even_the_cards_to_come(move, error):
    game, untouched = (Game(["Ada", "Bo"], seed=2) for _ in range(2))
    with pytest.raises(error):
        game.play(move)
    assert finished(game).record == finished(untouched).record


def test_a_finished_game_has_no_best_move():
    with pytest.raises(IllegalMove, match="over"):
        finished(Game(["Ada"])).best_move()


@pytest.mark.parametrize(
    ("call", "error", "complaint"),
    [
        (lambda: Game("Ada"), BadInput, "must be a list"),
        (lambda: Game(["Ada"], game="family"), BadInput, "at least two"),
        (lambda: Game(["Ada"], seed=[]), BadInput, "The seed"),
        (lambda: Game.replay(record_of("lower:9H")), BadRecord, "Log entry 0"),
        (lambda: odds("9H", rules="aces=low"), BadInput, "The rules"),
        (lambda: solve("poker"), BadInput, "no game 'poker'"),
        (lambda: simulate(1e3), BadInput, "whole number"),
    ],
)
def test_bad_input_names_its_cause(call, error, complaint):
    with pytest.raises(error, match=complaint):
        call()
