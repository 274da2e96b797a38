from fractions import Fraction

import pytest

from ride_the_bus.analysis.recap import PlayerRecap, recap, ride_rank
from ride_the_bus.analysis.solver import solve
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.record import replay
from ride_the_bus.engine.rules import Rules
from ride_the_bus.engine.view import view
from ride_the_bus.ui.words.guides import guide_to
from tests.games import PLAYED, played

HIGH_CARDS_GONE = "red:KH lower:KC outside:QD hearts:QH red:8H lower:2C"


def test_judgement_is_told_from_luck():
    ada, bo = recap(view(played("red:9H higher:KC outside:10D spades:2S")))
    assert ada[:3] == (4, 3, 3)
    assert ada.expected == Fraction(1, 2) + Fraction(20, 51) + Fraction(38, 50) + Fraction(13, 49)
    assert (ada.boldest.called.call, ada.cruellest.called.call) == ("spades", "outside")
    assert bo == PlayerRecap(0, 0, 0, Fraction(0), None, None, 0)


def test_in_hop_off_a_costly_choice_is_not_among_the_best():
    ada, bo = recap(view(played("red:2H bank red:8H higher:KC bank", "hop-off")))
    assert [(each.best, each.choices) for each in (ada, bo)] == [(1, 2), (2, 3)]


def test_trips_that_were_never_finished_are_not_bad_luck():
    log = "red:8H bank red:8H bank red:2H leave:2 red:8H leave:1"
    over = view(played(log, "hop-off", players=["Ada", "Bo", "Cy"]))
    ada, bo, cy = guide_to(over.rules).recap(over)
    assert ada == bo == ["Scored 2. The best choices score about 1 with average luck."]
    assert cy == []


def test_redraws_and_flips_are_not_choices():
    log = "flip:9H lower:9C lower:2C"
    (ada,) = recap(view(played(log, players=["Ada"], bus="higher-lower", tie="redraw")))
    assert (ada.calls, ada.right, ada.expected) == (1, 1, Fraction(28, 48))


def test_true_odds_are_used_when_the_buttons_show_them():
    _, by_set = recap(view(played(HIGH_CARDS_GONE)))
    _, by_deck = recap(view(played(HIGH_CARDS_GONE, odds="deck")))
    assert by_set.expected == Fraction(1, 2) + Fraction(24, 51)
    assert by_deck.expected == Fraction(23, 48) + Fraction(24, 47)


@pytest.mark.parametrize(
    ("bo", "odds", "best"),
    [("Bo", "set", 2), ("Bo", "deck", 3), ({"name": "Bo", "cpu": "hard"}, "set", 3)],
)
def test_counting_the_deck_is_not_marked_down(bo, odds, best):
    log = "red:2H higher:2C outside:2D hearts:2S red:3H higher:10C inside:5D"
    assert recap(view(played(log, players=["Ada", bo], odds=odds)))[1].best == best


def test_the_deck_is_followed_through_whole_games():
    for case in PLAYED[::5]:
        record = case["record"]
        if replay(record).rules.hands == "hidden":
            continue
        game = replay(record | {"rules": record.get("rules", {}) | {"odds": "deck"}})
        before, expected = replay(record | {"log": [], "scores": [0] * len(record["players"])}), 0
        for entry in game.log():
            if (called := entry.called) and not called.redrawn and called.call != "flip":
                expected += Fraction(*view(before).choice.deck_odds[called.call])
            before = apply(before, entry.move, lambda _, card=entry.card: card)
        assert sum(player.expected for player in recap(view(game))) == expected


def test_an_escape_is_ranked_by_its_crashes():
    trip = solve(Rules()).trip
    assert ride_rank(Rules(), 0, escaped=True) == (0, trip, 1 - trip)
    assert ride_rank(Rules(), 1, escaped=True) == (trip, (1 - trip) * trip, (1 - trip) ** 2)


def test_every_escape_beats_a_ride_that_was_not_one():
    escape = solve(Rules()).escape
    assert ride_rank(Rules(), 5, escaped=False) == (escape, 1 - escape, 0)
    assert ride_rank(Rules(bus_limit=None), 2, escaped=False) == (1, 0, 0)
