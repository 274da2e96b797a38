import pytest

from ride_the_bus.analysis.position import ask_after
from ride_the_bus.engine.errors import BadInput
from ride_the_bus.engine.rules import Rules


@pytest.mark.parametrize("typed", [["10H", "QS"], ["th,qs"], ["10♥\ufe0f,", " q♠"], ["Th Qs"]])
def test_cards_are_read_as_people_type_them(typed):
    ask = ask_after(typed, Rules())
    assert (ask.question, [str(card) for card in ask.held]) == ("range", ["10H", "QS"])


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("9H 9h", "9H is there twice"),
        ("2H 3H 4H 5H", "one, two or three cards"),
        ("9H 9C", "9C would be redrawn"),
        ("1H", "'1H' is not a card"),
        (9, "9 is not a card"),
    ],
)
def test_cards_that_make_no_set_are_refused(typed, complaint):
    with pytest.raises(BadInput, match=complaint):
        ask_after([typed], Rules(tie="redraw"))
