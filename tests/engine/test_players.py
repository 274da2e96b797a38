import pytest

from ride_the_bus.engine.errors import BadInput
from ride_the_bus.engine.players import clean_name, cut_name
from tests.games import played


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Sam  Lee ", "Sam Lee"),
        ("<b>小明</b> 👩‍👩‍👧", "<b>小明</b> 👩‍👩‍👧"),
        ("A\x1b[2J\nB\u202e", "A [2J B"),
        ("\u200b \ud800", ""),
        ("e\u0301" * 24, "é" * 24),
        ("Familie Müller 👨‍👩‍👧‍👦🇩🇪🍺", "Familie Müller 👨‍👩‍👧‍👦🇩🇪🍺"),
        ("🇩🇪" * 24, "🇩🇪" * 24),
        ("कि" * 24, "कि" * 24),
    ],
)
def test_a_name_stays_text(typed, kept):
    assert clean_name(typed) == kept


def test_a_blank_is_named_after_its_seat():
    assert played(players=["Ada", " "]).players[1].name == "Player 2"


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("x" * 25, "x" * 24),
        ("🇩🇪" * 25, "🇩🇪" * 24),
        ("👨‍👩‍👧‍👦" * 14, "👨‍👩‍👧‍👦" * 13),
        ("x" + "\u0301" * 500, ""),
    ],
    ids=["letters", "flags", "families", "accents"],
)
def test_a_long_name_is_refused_and_can_be_cut_between_characters(typed, start):
    with pytest.raises(BadInput, match="too long"):
        clean_name(typed)
    assert cut_name(typed) == start
