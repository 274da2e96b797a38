"""The lobby shows each person once and the next game, and keeps the rest behind its doors."""

import re

import pytest

from ride_the_bus.engine.rules import PRESETS
from ride_the_bus.ui.words.descriptions import description_of
from tests.ui.browsing import Browser, again, party


def actions(phone):
    return {fields.get("do") for _path, fields in phone.document.submissions}


def can_deal(phone):
    return not re.search(r'value="deal" disabled', phone.page.body)


def test_each_person_stands_in_the_lobby_once_and_the_hosts_one_button_is_deal():
    host, bo, _cy = party("Bo", "Cyril")
    for phone in (host, again(bo)):
        assert phone.document.text.count("Cyril") == 1
    assert actions(host.choose(name="Ada").press(do="rename")) == {"deal"}
    assert actions(bo) == set()
    assert {"sip-cap", "clock", "shuffle", "lock"} <= actions(host.follow("/options"))


def test_a_guest_reads_what_is_about_to_be_played_and_how():
    host, bo = party("Bo")
    host.follow("/games").press(game="bluff")
    host.follow("/options").choose(seconds="20").press(do="clock")
    text = again(bo).document.text
    assert f"Next: Bluff {description_of(PRESETS['bluff'])} About" in text
    assert "The clock gives 20 seconds for each choice." in text
    assert (
        description_of(PRESETS["bluff"])
        in Browser(host.rooms).get(f"/join/{bo.room.code}").document.text
    )


@pytest.mark.parametrize("game", ["party", "family", "classic"])
def test_anyone_can_choose_points_whichever_game_is_selected(game):
    host, bo = party("Bo")
    host.follow("/games").press(game=game)
    again(bo).follow("/person")
    assert ("sip" in bo.document.text.lower()) == (game == "party")
    assert bo.choose(sips="0").press(do="sips").url.endswith("/person?person=1")
    assert bo.room.person(1).sip_limit == 0
    assert "Bo points" in again(host).document.text


@pytest.mark.parametrize("page", ["options", "games", "person?person=0", "person?person=x"])
def test_a_guest_is_led_back_from_what_only_the_host_can_change(page):
    host, bo = party("Bo")
    assert bo.get(f"{host.url}/{page}").url == host.url


def test_the_host_removes_someone_from_their_page_and_is_back_in_the_lobby():
    host, _bo = party("Bo")
    lobby = host.url
    assert host.follow("person=1").press(do="remove").press(sure="yes").url == lobby
    assert len(host.room.present) == 1


def test_deal_waits_with_the_reason_until_the_game_can_be_dealt():
    (host,) = party()
    assert not can_deal(host.follow("/games").press(game="bluff"))
    assert "Hidden hands need at least two players." in host.document.text
    assert can_deal(host.follow("/add").choose(cpu="easy").press(do="add"))
    assert not can_deal(host.follow("/add").choose(name="Bo").press(do="add"))
    assert "need a phone for each person" in host.document.text


def test_with_no_script_the_host_can_look_for_new_arrivals():
    host, _bo = party("Bo")
    assert "Refresh" in host.document.text


def test_a_locked_room_shows_no_face_to_whoever_guesses_a_name():
    host, bo = party("Bo")
    room = host.follow("/options").press(do="lock").room
    stranger = Browser(host.rooms, "stranger").post(f"/join/{room.code}", {"name": "Bo"})
    assert "Is that you?" in stranger.document.text
    assert f'class="face {bo.room.person(1).face}' not in stranger.page.body
