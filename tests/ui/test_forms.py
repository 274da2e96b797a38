"""What the forms do to rooms, and to what the browser remembers."""

import re

from ride_the_bus.engine.players import Player
from ride_the_bus.ui.memory.cookie import Memory, read_memory, write_memory
from tests.ui.browsing import Browser

FOUR = ("Ada", "Bo", "Cy", "Di")


def phone_that_knows(*names, **more):
    phone = Browser()
    phone.memory = write_memory(Memory(players=tuple(map(Player, names)), **more))
    return phone


def remembered(phone):
    return [player.name for player in read_memory(phone.memory).players]


def seated(phone):
    return [person.name for person in phone.room.present]


def test_removing_a_name_doubles_no_other():
    phone = phone_that_knows(*FOUR, count=4).get("/setup").press(remove="0")
    assert remembered(phone) == ["Bo", "Cy", "Di"]


def test_adding_a_player_brings_back_whoever_sat_there():
    phone = phone_that_knows(*FOUR, count=2).get("/setup").press(do="add").press(do="deal")
    assert seated(phone) == ["Ada", "Bo", "Cy"]


def test_familys_computer_takes_no_friends_seat():
    phone = phone_that_knows(*FOUR).get("/setup?game=family")
    phone.post("/setup", phone.document.submissions[0][1] | {"game": "party"})
    assert seated(phone.press(do="deal")) == ["Ada", "Bo", "Cy"]
    duel = phone.get("/family").press(do="deal").press(sure="yes")
    duel.post(f"{duel.url}/players", {"do": "add", "name": "Gran"})
    assert remembered(duel) == list(FOUR)


def test_a_corrected_name_is_remembered_and_a_made_up_one_is_not():
    phone = Browser().get("/").press(do="deal")
    phone.post(f"{phone.url}/players", {"do": "rename", "person": "1", "name": "Bo"})
    assert remembered(phone) == ["", "Bo", ""]


def test_the_ninth_players_room_keeps_the_other_eight():
    phone = phone_that_knows(*"ABCDEFGH", count=8).get("/setup").press(do="add").press(do="room")
    assert seated(phone) == list("ABCDEFGH")
    assert phone.room.code


def test_a_shared_mix_survives_a_look_at_the_help():
    phone = Browser().get("/setup?game=bussen&aces=low").press(then="/help?back=/setup")
    assert phone.get(phone.document.links[0]).press(do="deal").room.rules[:2] == ("bussen", "low")


def test_a_newcomer_does_not_cut_a_pause_short():
    phone = Browser().get("/").press(do="deal")
    main = phone.url
    for _ in range(4):
        phone.post(*phone.document.submissions[0])
    phone.post(f"{main}/players", {"do": "add"})
    assert "Pass to Player 2" in phone.get(main).document.text


def test_a_blank_newcomer_is_nobodys_namesake():
    phone = Browser().get("/").press(do="deal")
    players = f"{phone.url}/players"
    phone.post(players, {"do": "remove", "person": "1", "sure": "yes"}).post(players, {"do": "add"})
    assert seated(phone) == ["Player 1", "Player 3", "Player 4"]


def test_the_host_picks_which_sam_has_come_back():
    host = Browser().get("/").press(do="room")
    for device, fields in (("a", {}), ("b", {"do": "another"}), ("c", {})):
        Browser(host.rooms, device).post(f"/join/{host.room.code}", {"name": "Sam", **fields})
    host.get(host.url).press(claimant="2-c", answer="yes")
    assert [person.device for person in host.room.present] == ["phone", "a", "c"]
    assert host.room.claims == ()


def test_a_name_in_a_room_leaves_the_phones_players_alone():
    host = Browser(device="host").get("/").press(do="room")
    phone = phone_that_knows(*FOUR)
    phone.rooms = host.rooms
    phone.post(f"/join/{host.room.code}", {"name": "Dad"})
    assert remembered(phone) == list(FOUR)
    assert seated(phone.get("/").press(do="room").press(sure="yes")) == ["Dad"]


def test_family_in_person_deals_no_duel_with_a_remembered_computer():
    phone = Browser()
    phone.memory = write_memory(Memory(players=(Player("Ada"), Player("", "hard"))))
    phone.post("/", {"game": "family", "family": "people", "count": "2", "do": "deal"})
    assert seated(phone) == ["Ada", "Player 2"]


def setup_with_cy_first(**pressed):
    phone = phone_that_knows(*FOUR).get("/setup").choose(first="2")
    return phone.press(**pressed)


def test_who_goes_first_outlasts_going_back_and_reading_the_help():
    assert seated(setup_with_cy_first(then="/").press(do="deal")) == ["Cy", "Ada", "Bo"]
    phone = setup_with_cy_first(then="/help?back=/setup")
    assert seated(phone.get(phone.document.links[0]).press(do="deal")) == ["Cy", "Ada", "Bo"]


def test_who_goes_first_follows_the_player_when_another_is_removed():
    assert seated(setup_with_cy_first(remove="0").press(do="deal")) == ["Cy", "Bo"]
    assert seated(setup_with_cy_first(remove="2").press(do="deal")) == ["Ada", "Bo"]


def test_a_newcomer_leaves_the_verdict_standing():
    phone = phone_that_knows(*FOUR).get("/").press(do="deal").press(move="red")
    game = phone.url
    verdict = re.search(r"The \w+ of \w+ is (red|black)", phone.document.text)[0]
    phone.post(f"{game}/players", {"do": "add", "name": "Eli"})
    assert verdict in phone.get(game).document.text
