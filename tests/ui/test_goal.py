"""The sentence that says a game's goal follows the rules in force."""

import pytest

from ride_the_bus.engine.rules import make_rules
from ride_the_bus.ui.words.goal import goal_of


def test_party_names_its_goal_and_its_stake():
    assert goal_of(make_rules("party")) == (
        "Stay off the bus",
        "Guess four cards. Misses cost 1, 2, 3 and 4 sips. Whoever has the most rides the bus.",
    )


@pytest.mark.parametrize(
    ("game", "rules", "words"),
    [
        ("party", {"penalties": "flat", "unit": "points"}, "A miss costs 1 point."),
        ("party", {"give": True}, "Right guesses cost someone else."),
        ("party", {"pyramid": 3}, "Most cards left rides the bus."),
        ("classic", {"pyramid": 0}, "Whoever has the most rides the bus."),
        ("classic", {"hands": "hidden"}, "by a match or a lie"),
        ("family", {}, "1, 1, 1 and 2 points"),
        ("hop-off", {"jackpot": 20}, "2, 3, 4 and 20 points"),
    ],
)
def test_a_house_rule_changes_the_sentence(game, rules, words):
    assert words in goal_of(make_rules(game, rules)).text


def test_one_player_is_told_of_the_ride_alone():
    goal = goal_of(make_rules("bussen", {"bus_length": 7}), alone=True)
    assert goal.title == "Get off the bus"
    assert goal.text.startswith("Guess higher or lower 7 times in a row.")
