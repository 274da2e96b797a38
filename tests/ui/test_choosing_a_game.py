"""The first screen and More games say what each game is, and offer only what they can deal."""

import re
from itertools import product

import pytest

from ride_the_bus.engine.rules import PRESETS, make_rules
from ride_the_bus.rooms.model import Variant
from ride_the_bus.ui.memory.cookie import Memory, write_memory
from ride_the_bus.ui.words.descriptions import description_of
from tests.ui.browsing import Browser


def remembering(**memory):
    phone = Browser()
    phone.memory = write_memory(Memory(**memory))
    return phone


def chosen_description(phone):
    return re.search(r'class="description chosen">(.*?)<', phone.page.body)[1]


def test_the_first_screen_says_what_the_chosen_game_is_under_its_house_rules():
    assert chosen_description(Browser().get("/")) == (
        "Guess four cards. Whoever does worst has to ride the bus."
    )
    dealt = remembering(game="classic", house_rules={"classic": {"opening": "deal"}})
    assert chosen_description(dealt.get("/")).startswith("Everyone gets 5 cards. Then match them")
    assert chosen_description(remembering(count=1).get("/")).endswith("Guess four cards in a row.")


@pytest.mark.parametrize("game", PRESETS)
def test_more_games_has_a_sentence_and_a_length_for_each_and_leads_to_its_deal(game):
    phone = Browser().get("/").press(then="/games")
    assert description_of(PRESETS[game]) in phone.document.text
    assert len(re.findall(r"About \d+ minutes?", phone.document.text)) == len(PRESETS)
    assert chosen_description(phone.press(game=game)) == description_of(PRESETS[game])
    assert phone.press(do="deal").room.game.rules.game == game


def test_more_games_lists_saved_games_and_leads_to_the_adviser_and_back():
    ours = Variant(make_rules("classic", {"pyramid": 3}), "<Ours>")
    phone = remembering(saved_games=(ours,)).get("/games")
    assert "/games" in phone.follow("/advice").document.links
    assert phone.get("/games").press(game=ours.key).press(do="deal").room.game.rules == ours.rules


@pytest.mark.parametrize(
    ("game", "family", "count"), list(product(PRESETS, ("computer", "people"), ("1", "3")))
)
def test_the_first_screens_deal_is_never_refused(game, family, count):
    """With no script, the form also sends the choices that the chosen tile has hidden."""
    phone = Browser().post("/", {"game": game, "family": family, "count": count, "do": "deal"})
    assert phone.room.game.rules.game == game


def test_looking_at_bluff_leaves_the_choice_to_play_in_person():
    phone = remembering(game="family", against_computer=False).get("/")
    phone.choose(game="bluff").press(do="update").choose(game="family").press(do="deal")
    assert [person.is_computer for person in phone.room.line_up] == [False] * 3


@pytest.mark.parametrize("page", ["/setup", "/rules"])
@pytest.mark.parametrize(("game", "count"), [("bluff", 3), ("family", 1)])
def test_players_who_cannot_be_dealt_a_game_are_offered_the_computer(page, game, count):
    phone = remembering(game=game, count=count, against_computer=False).get(page)
    assert "deal" not in [fields.get("do") for _path, fields in phone.document.submissions]
    room = phone.press(do="duel").room
    assert room.game.rules.game == game
    assert [person.is_computer for person in room.line_up] == [False, True]


def test_a_game_with_hidden_hands_as_a_house_rule_is_dealt_against_the_computer_too():
    phone = remembering(game="classic", house_rules={"classic": {"hands": "hidden"}}).get("/")
    assert [person.is_computer for person in phone.press(do="deal").room.line_up] == [False, True]
    assert (
        len(phone.get("/").choose(game="party").press(do="deal").press(sure="yes").room.seats) == 3
    )
