"""A game as text, and in a notebook."""

import re
from html import unescape

import pytest

from ride_the_bus import Game
from tests.games import PLAYED, record_of

ROBO = {"name": "Robo", "cpu": "hard"}


def test_the_story_has_a_plain_line_for_each_event():
    game = Game.replay(record_of("red:9H lower:KC leave:1"))
    assert game.narrate()[:3] == [
        "Ada says red. The 9 of hearts is red. Right · no penalty",
        "Ada says lower. A king is higher than a 9. Wrong · 2 sips",
        "Bo leaves the table.",
    ]
    assert game.narrate()[3].startswith("Nobody wins.")


@pytest.mark.parametrize(
    ("log", "shown"),
    [
        ("black:9H", "<Game party, version 1: calls, 'Ada' to move; 'Ada' 1, 'Bo' 0>"),
        ("leave:0", "<Game party, version 1: over (abandoned); 'Ada' 0, 'Bo' 0>"),
    ],
)
def test_repr_says_where_the_game_stands(log, shown):
    assert repr(Game.replay(record_of(log))) == shown


def test_every_kind_of_position_can_be_shown():
    for case in PLAYED[::5]:
        log = case["record"]["log"]
        for length in (len(log) // 2, len(log)):
            record = {k: v for k, v in case["record"].items() if k != "scores"}
            game = Game.replay(record | {"log": log[:length]})
            assert f"version {length}:" in repr(game)
            assert len(game.narrate()) >= length
            assert all(move["move"] in game._repr_html_() for move in game.state["moves"])


def test_looking_at_a_game_draws_no_card():
    game, untouched = (Game(["Ada", ROBO], seed=2) for _ in range(2))
    repr(game), game._repr_html_(), game.narrate(), game.view(0), game.copy().play("red")
    assert game.play("red") == untouched.play("red")


def test_a_name_stays_text_in_a_notebook():
    name = '<img src=x onerror="{}">'
    game = Game([name, "Bo"], seed=1)
    game.play("red")
    assert "<img" not in game._repr_html_()
    assert unescape(game._repr_html_()).count(name) == 2


def test_a_notebook_keeps_a_computers_hidden_hand_face_down():
    game = Game.replay(record_of("red:9H red:KC", "bluff", ["Ada", ROBO]))
    drawn = game._repr_html_()
    assert set(re.findall('aria-label="(.*?)"', drawn)) == {"9 of hearts", "face down"}
    assert "king" not in drawn


def test_a_notebook_draws_the_gauntlets_row():
    game = Game.replay(record_of("flip:4H flip:QC", players=["Ada"], bus="gauntlet", bus_length=3))
    row = re.findall('aria-label="(.*?)"', game._repr_html_())
    assert row == ["4 of hearts", "queen of clubs", *["face down"] * 3]
