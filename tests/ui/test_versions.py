"""Other tables' versions on screen: dealt hands, two rows, a co-driver and the gauntlet."""

import re
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from ride_the_bus import ui
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.engine.view import view
from ride_the_bus.rooms.play import turns
from ride_the_bus.ui.memory.bests import chances_key
from ride_the_bus.ui.request import Request
from ride_the_bus.ui.words.guides import guide_to
from tests.games import played
from tests.manual import DOCS
from tests.ui.browsing import Browser, Document
from tests.ui.scenes import GUEST, HOST, in_a_room, written

LINKS = re.findall(r"\| `(/setup\?.*)` \|", (DOCS / "house-rules.md").read_text("utf-8"))


def test_the_manual_lists_six_versions():
    assert len(LINKS) == 6


@pytest.mark.parametrize("link", LINKS)
def test_each_version_in_the_manual_is_dealt_by_its_link_and_plays_to_its_results(link):
    fields = dict(parse_qsl(urlsplit(link).query))
    phone, rng = Browser().get(link).press(do="deal"), Random(1)
    assert phone.room.rules == make_rules(fields.pop("game"), fields)
    while not phone.room.game.is_over:
        assert phone.page.status == 200
        phone.post(*rng.choice(phone.document.submissions))
    assert phone.page.status == 200


def text_on(room, device):
    page = ui.show(Request(f"/play/{room.id}", device=device), room)
    return re.sub("[\u2068\u2069]", "", Document(page.body).text)


def shown(log, **setup):
    """In a room, with the first seat on the host's phone and the second on the guest's."""
    return in_a_room(written(log, **setup)).room


def test_hands_are_dealt_in_one_save_and_the_first_screen_is_the_pyramid():
    phone = Browser().get("/setup?game=classic&opening=deal&hand_size=3").press(do="deal")
    assert {len(player.hand) for player in phone.room.game.players} == {3}
    assert "just-dealt" in phone.page.body
    assert "Stay off the bus Everyone gets 3 cards." in phone.document.text
    assert "just-dealt" not in phone.press(move="flip").page.body


def test_a_deal_that_a_program_has_begun_can_be_watched():
    room = shown("flip:9H", game="bluff", opening="deal")
    assert "The deal" in text_on(room, "")
    assert "9 of hearts" not in ui.show(Request(f"/play/{room.id}"), room).body


def test_a_take_card_names_everyone_who_pays():
    hands = "9H 9D 9C 2S KS 3S 4S 5S 6S"
    log = " ".join(f"flip:{card}" for card in hands.split()) + " flip:9S"
    room = shown(log, game="irish-poker", players=["Ada", "Bo", "Cy"], opening="deal", hand_size=3)
    assert "1 sip each for Ada, Bo and Cy." in text_on(room, "")
    assert "You take 1 sip" in text_on(room, GUEST)


def test_a_co_driver_is_announced_sits_in_the_bus_and_is_told_what_a_crash_costs():
    calls = "black:9H higher:4C inside:KD hearts:2S red:3H higher:QC inside:9D spades:6S"
    invited = shown(f"{calls} invite:1", co_driver=True)
    assert "Bo comes along" in text_on(invited, "")
    crashed = shown(f"{calls} invite:1 red:5C", co_driver=True)
    assert "Bo takes 1 sip as co-driver." in text_on(crashed, GUEST)
    later = turns.move_on(crashed)
    assert "You take 1 sip As co-driver for Ada." in text_on(later, GUEST)
    windows = ui.show(Request(f"/play/{later.id}"), later).body.partition('class="windows"')[2]
    assert windows.partition("</span>")[0].count('class="face') == 2


def test_the_gauntlet_shows_the_cards_that_a_crash_adds():
    room = shown("flip:4H flip:QC", players=["Ada"], bus="gauntlet", bus_length=3)
    assert "3 cards to go" in text_on(room, HOST)
    assert "That adds 2 cards to turn." in text_on(room, HOST)
    assert ui.show(Request(f"/play/{room.id}"), room).body.count('class="added"') == 2


def test_a_best_on_the_gauntlet_is_kept_apart_from_one_on_a_row_of_pictures():
    buses = ("pictures", "high-cards", "gauntlet")
    assert len({chances_key(make_rules("party", {"bus": bus})) for bus in buses}) == 3


def test_the_recap_counts_the_two_rows_and_the_co_driver():
    hands = "flip:9H flip:2D flip:5C flip:3D flip:KS flip:4D"
    rows = "flip:9S flip:5D give:1 flip:6H flip:7H flip:8H flip:10H flip:JH flip:QH"
    ride = "invite:1 flip:QC leave:0"
    rules = {"opening": "deal", "hand_size": 3, "two_rows": True, "co_driver": True}
    rules |= {"who_rides": "hand-total", "bus": "gauntlet"}
    over = view(played(f"{hands} {rows} {ride}", **rules))
    assert guide_to(over.rules).recap(over) == [
        ["In the two rows: took 1, gave 1"],
        ["As co-driver: took 2"],
    ]


def help_text(page, query):
    return Browser().get(f"/help{page}?game=classic&{query}").document.text


def test_how_to_play_leaves_out_the_questions_that_a_game_never_asks():
    for page in ("", "/examples", "/odds", "/faq"):
        text = help_text(page, "opening=deal&bus=gauntlet")
        assert not re.search("Inside or outside|An equal rank|Examples", text), page
    assert "matches a card on the table27.1%" in help_text("/odds", "opening=deal&bus=gauntlet")
    assert "Which suit?" not in help_text("/odds", "opening=three&bus=pictures")
    assert "2 of diamonds" not in help_text("/examples", "opening=three&bus=pictures")
    assert "An equal rank loses" in help_text("", "opening=deal&bus=higher-lower")


def test_bluffing_with_no_bus_is_not_about_shedding_cards():
    assert "gets rid of" not in help_text("/strategy", "hands=hidden&bus=none")


def test_irish_poker_for_one_is_played_against_a_computer_as_how_to_play_says():
    phone = Browser().post("/", {"game": "irish-poker", "count": "1", "do": "deal"})
    assert [player.cpu for player in phone.room.game.players] == [None, "normal"]
    assert len(phone.post("/", {"game": "party", "do": "deal", "sure": "yes"}).room.seats) == 1
