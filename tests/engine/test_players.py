import pytest

from ride_the_bus.engine.players import clean_name
from tests.games import played


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Sam  Lee ", "Sam Lee"),
        ("<b>小明</b> 👩‍👩‍👧", "<b>小明</b> 👩‍👩‍👧"),
        ("A\x1b[2J\nB\u202e", "A [2J B"),
        ("\u200b \ud800", ""),
        ("e\u0301" * 24, "é" * 24),
    ],
)
def test_a_name_stays_text(typed, kept):
    assert clean_name(typed) == kept


def test_a_blank_is_named_after_its_seat():
    assert played(players=["Ada", " "]).players[1].name == "Player 2"
