"""A television that hosts with no seat, and the table view of a browser that has one."""

import re

import pytest

from ride_the_bus import ui
from ride_the_bus.engine.rules import PRESETS
from ride_the_bus.rooms.codec import read_room, write_room
from ride_the_bus.rooms.people import hosting
from ride_the_bus.rooms.play import turns
from tests.rooms.parties import silent
from tests.ui.browsing import Browser, again, party
from tests.ui.scenes import in_a_room, until


def evening(*guests, game="party"):
    television = Browser(device="television").get("/").choose(game=game).press(do="television")
    join = f"/join/{television.room.code}"
    phones = [Browser(television.rooms, name).post(join, {"name": name}) for name in guests]
    return again(television), *map(again, phones)


def buttons(browser):
    return {
        fields.get("do") or fields.get("move") for _path, fields in browser.document.submissions
    }


def hurry_along(television):
    """Press what the frame offers last, which is the host's button if there is one."""
    television.post(*again(television).document.submissions[-1])


def test_a_television_opens_a_room_without_a_seat_and_resumes_on_the_table_view():
    (television,) = evening(game="bluff")
    room = television.room
    assert (room.people, room.rules.game) == ((), "bluff")
    assert read_room(write_room(room), 0, None) == room
    assert television.get("/").follow("/play/").url == f"/play/{room.id}/table"


@pytest.mark.parametrize("game", PRESETS)
def test_a_television_runs_a_whole_game_while_every_phone_sleeps(game):
    television, _ada = evening("Ada")
    table = television.url
    television.follow("/games").press(game=game).press(do="robot").press(do="deal")
    while "deal" not in buttons(television):
        hurry_along(television)
        assert television.page.status == 200
        assert television.room.code in television.document.text
    assert television.room.game.is_over
    assert television.press(do="deal").room.number == 2
    assert (television.url, television.room.rules.game) == (table, game)


def test_it_ends_the_evening_from_the_lobby_and_starts_a_new_one():
    television, _ada = evening("Ada")
    table = television.url
    assert "podium" not in buttons(television)
    television.press(do="robot").press(do="deal")
    while "deal" not in buttons(television):
        hurry_along(television)
    assert television.press(do="lobby").press(do="podium").room.shows_podium
    television.press(do="evening").press(sure="yes")
    assert (television.url, television.room.evening.games) == (table, 0)


def test_it_sets_up_the_evening_before_any_phone_has_joined():
    (television,) = evening()
    table = television.url
    assert television.follow("/games").press(game="hop-off").url == table
    television.follow("/options").choose(seconds="20").press(do="clock").follow("/setup")
    assert (television.room.rules.game, television.room.settings.clock) == ("hop-off", 20)
    assert "not only computers" in television.get(table).press(do="robot").document.text


def test_its_list_of_players_adds_only_computers():
    (television,) = evening()
    television.follow("/menu").follow("/players").press(do="add")
    assert [person.cpu for person in television.room.people] == ["normal"]


def test_the_first_phone_hosts_beside_it_and_the_next_when_that_one_leaves():
    television, ada, bo = evening("Ada", "Bo")
    assert ["deal" in buttons(each) for each in (television, ada, bo)] == [True, True, False]
    assert "stands in" not in bo.document.text
    assert "now the host" not in ada.document.text
    ada.follow("person=0").press(do="remove").press(sure="yes")
    assert "Bo can deal from their phone" in again(television).document.text
    assert "You are now the host." in again(bo).document.text
    assert bo.press(do="deal").room.in_play


def test_it_can_remove_a_first_phone_that_has_gone_silent_for_good():
    television, _ada, _bo = evening("Ada", "Bo")
    room = silent(television.room, "Ada")
    television.rooms[room.id] = room
    television.follow("/menu").follow("/players").press(do="remove", person="0").press(sure="yes")
    assert television.room.owner.name == "Bo"


def test_it_answers_a_request_for_a_seat_and_stays_on_the_table_view():
    television, _ada = evening("Ada")
    table = television.url
    television.rooms[television.room.id] = silent(television.room, "Ada")
    Browser(television.rooms, "new").post(f"/join/{television.room.code}", {"person": "0"})
    again(television).press(do="answer", answer="yes")
    assert (television.url, television.room.present[0].device) == (table, "new")


def test_an_onlookers_table_view_has_no_buttons_and_its_forms_are_refused():
    television, _ada = evening("Ada")
    onlooker = Browser(television.rooms, "onlooker").get(television.url)
    assert buttons(onlooker) == set()
    assert onlooker.post(*television.document.submissions[-1]).page.status == 403
    television.press(do="deal")
    assert buttons(again(onlooker)) == set()


def test_a_locked_room_shows_its_code_but_no_way_in():
    television, _ada = evening("Ada")
    television.rooms[television.room.id] = hosting.set_locked(
        television.room, television.device, True
    )
    assert "locked this room" in again(television).document.text
    assert f"{television.room.code} Locked" in television.press(do="deal").document.text


def without_buttons(browser):
    return re.sub(r'(?s)<nav class="remote".*?</nav>', "", browser.page.body)


@pytest.mark.parametrize("has_a_seat", [False, True])
def test_it_shows_exactly_what_an_onlooker_sees_of_hidden_hands_and_seals(has_a_seat):
    television, *phones = evening("Ada", "Bo", game="bluff")
    if has_a_seat:
        tab = Browser(television.rooms, television.device)
        phones.append(tab.post(f"/join/{television.room.code}", {"name": "Tess"}))
    onlooker, sealed = Browser(television.rooms, "onlooker").get(television.url), 0
    phones[0].press(do="deal")
    while television.room.game.hides_hands:
        assert without_buttons(again(television)) == without_buttons(again(onlooker))
        sealed += bool(television.room.step.seals)
        awaited = [each for each in phones if turns.is_awaited(each.room, each.device)]
        moves = (
            [s for s in again(awaited[-1]).document.submissions if "seat" in s[1]]
            if awaited
            else []
        )
        if moves := [move for move in moves if {"move", "give"} & set(move[1])]:
            awaited[-1].post(*moves[0])
        else:
            hurry_along(television)
        assert television.url == onlooker.url
    assert sealed > 5


def test_no_tap_but_the_way_back_leads_a_seated_host_from_the_table_view_to_their_hand():
    host, _bo = party("Bo")
    seat = host.url
    host.follow("/table").choose(game="bluff").press(do="deal")
    assert (host.url, host.document.links) == (f"{seat}/table", [seat])
    host.post(host.url, {"do": "nudge", "number": "0", "version": "0"})
    assert host.url == f"{seat}/table"
    assert host.get(f"{seat}/confirm?do=evening&number=0&back={host.url}").url == f"{seat}/table"


@pytest.mark.parametrize("page", ["", "/setup"])
def test_a_game_that_one_phone_cannot_play_comes_along_into_a_room(page):
    phone = Browser().get("/").press(do="deal")
    lobby = phone.url
    phone.follow("/menu").press(do="lobby").press(sure="yes").get(lobby + page)
    phone.choose(game="bluff").press(do="deal").press(do="room")
    assert (phone.room.rules.game, bool(phone.room.code), phone.url) == ("bluff", True, lobby)


@pytest.mark.parametrize(("page", "button"), [("/", "room"), ("/setup", "own-phones")])
def test_it_also_comes_along_from_before_the_first_deal(page, button):
    phone = Browser().post("/", {"game": "bluff", "family": "people", "do": "update"})
    phone.get(page).press(do=button)
    assert (phone.room.rules.game, bool(phone.room.code)) == ("bluff", True)


def test_the_riders_last_card_stays_in_the_line_up_until_the_bus_leaves():
    shot = until(lambda game: game.version == 32 and game.stage.name == "bus", order="together")
    shot = in_a_room(shot, "", "/table")
    line_up = re.search('<ol class="line-up.*?</ol>', ui.show(shot.visit(), shot.room).body, re.S)
    assert line_up[0].count('role="img"') == 32
