import pytest

from ride_the_bus.engine.odds import Odds


@pytest.mark.parametrize(
    ("wins", "of", "percent"),
    [
        (28, 51, 55),
        (20, 51, 39),
        (1, 8, 13),
        (0, 50, 0),
        (50, 50, 100),
        (1, 999, 1),
        (998, 999, 99),
    ],
)
def test_percentages_round_half_up_and_keep_the_ends_for_certainty(wins, of, percent):
    assert Odds(wins, of).percent == percent
