"""What the forms do to rooms, and to what the browser remembers."""

import re

from ride_the_bus.rooms.play import turns
from ride_the_bus.ui.memory.cookie import KnownPlayer, Memory, read_memory, write_memory
from tests.games import played
from tests.rooms.parties import play_until, totals, with_game
from tests.rooms.test_evening import PARTY
from tests.ui.browsing import Browser
from tests.ui.test_memory import packed

FOUR = ("Ada", "Bo", "Cy", "Di")


def phone_that_knows(*names, **more):
    phone = Browser()
    phone.memory = write_memory(Memory(known_players=tuple(map(KnownPlayer, names)), **more))
    return phone


def remembered(phone):
    return [player.name for player in read_memory(phone.memory).known_players]


def seated(phone):
    return [person.name for person in phone.room.present]


def test_removing_a_name_doubles_no_other():
    phone = phone_that_knows(*FOUR, count=4).get("/setup").press(remove="0")
    assert remembered(phone) == ["Bo", "Cy", "Di"]


def test_someone_who_sits_out_comes_back_by_their_own_button_and_not_as_a_newcomer():
    phone = phone_that_knows(*FOUR, count=2).get("/setup").press(do="add")
    assert seated(phone.press(**{"return": "3"}).press(do="deal")) == [
        "Ada",
        "Bo",
        "Player 3",
        "Di",
    ]


def test_familys_computer_takes_no_friends_seat():
    phone = (
        phone_that_knows(*FOUR).post("/", {"game": "family", "then": "/setup"}).press(do="update")
    )
    phone.post("/", {"game": "party", "then": "/setup"})
    assert seated(phone.press(do="deal")) == ["Ada", "Bo", "Cy"]
    duel = phone.get("/family").press(do="deal").press(sure="yes")
    duel.post(f"{duel.url}/players", {"do": "add", "name": "Gran"})
    assert set(FOUR) < set(remembered(duel))


def test_a_corrected_name_is_remembered_and_a_made_up_one_is_not():
    phone = Browser().get("/").press(do="deal")
    phone.post(f"{phone.url}/players", {"do": "rename", "person": "1", "name": "Bo"})
    assert remembered(phone) == ["", "Bo", ""]


def test_the_ninth_players_room_keeps_the_other_eight():
    phone = phone_that_knows(*"ABCDEFGH", count=8).get("/setup").press(do="add").press(do="room")
    assert seated(phone) == list("ABCDEFGH")
    assert phone.room.code


def test_a_shared_mix_survives_a_look_at_the_help():
    phone = Browser().get("/setup?game=bussen&aces=low").follow("/help")
    assert phone.get(phone.document.links[0]).press(do="deal").room.rules[:2] == ("bussen", "low")
    phone = Browser().get("/setup?game=bussen&aces=low").follow("/help")
    assert phone.press(do="deal").room.rules[:2] == ("bussen", "low")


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


def test_a_namesake_says_which_sam_they_are_and_only_that_phone_is_asked():
    host = Browser().get("/").press(do="room")
    join = f"/join/{host.room.code}"
    first, second, third = (Browser(host.rooms, device) for device in "abc")
    first.post(join, {"name": "Sam"})
    assert "Is that you?" in second.post(join, {"name": "sam"}).document.text
    second.press(do="another")
    third.post(join, {"name": "Sam"}).press(person="2")
    assert not [each for each in (host, first) if "Approve" in each.get(each.url).document.text]
    second.get(second.url).press(do="answer", answer="yes")
    assert [person.device for person in host.room.present] == ["phone", "a", "c"]


def test_a_name_in_a_room_leaves_the_phones_players_alone():
    host = Browser(device="host").get("/").press(do="room")
    phone = phone_that_knows(*FOUR)
    phone.rooms = host.rooms
    phone.post(f"/join/{host.room.code}", {"name": "Dad"})
    assert remembered(phone) == list(FOUR)
    assert seated(phone.get("/").press(do="room").press(sure="yes")) == ["Dad"]


def test_family_in_person_deals_no_duel_with_a_remembered_computer():
    phone = Browser()
    phone.memory = write_memory(Memory(known_players=(KnownPlayer("Ada"), KnownPlayer("", "hard"))))
    phone.post("/", {"game": "family", "family": "people", "count": "2", "do": "deal"})
    assert seated(phone) == ["Ada", "Player 2"]


def setup_with_cy_first(**pressed):
    phone = phone_that_knows(*FOUR).get("/setup").choose(first="2")
    return phone.press(**pressed)


def test_who_goes_first_outlasts_going_back_and_reading_the_rules():
    assert seated(setup_with_cy_first(then="/").press(do="deal")) == ["Cy", "Ada", "Bo"]
    phone = setup_with_cy_first(then="/rules")
    assert seated(phone.press(do="deal")) == ["Cy", "Ada", "Bo"]


def test_who_goes_first_follows_the_player_when_another_is_removed():
    assert seated(setup_with_cy_first(remove="0").press(do="deal")) == ["Cy", "Bo"]
    assert seated(setup_with_cy_first(remove="2").press(do="deal")) == ["Ada", "Bo"]


def test_a_newcomer_leaves_the_verdict_standing():
    phone = phone_that_knows(*FOUR).get("/").press(do="deal").press(move="red")
    game = phone.url
    verdict = re.search(r"The \w+ of \w+ is (red|black)", phone.document.text)[0]
    phone.post(f"{game}/players", {"do": "add", "name": "Eli"})
    assert verdict in phone.get(game).document.text


def after_a_game(*names):
    """Ada has won two tickets, and the second player one."""
    phone = phone_that_knows(*names).get("/").press(do="deal")
    phone.rooms[phone.room.id] = with_game(phone.room, played(PARTY, players=seated(phone)))
    return phone


def tickets(phone):
    return {name: figures[0] for name, figures in totals(phone.room).items()}


def test_default_names_follow_the_language_and_keep_their_tickets():
    phone = after_a_game().post("/settings", {"language": "de"}).get("/").press(do="deal")
    assert tickets(phone) == {"Person 1": 2, "Person 2": 1, "Person 3": 0}


def test_a_name_corrected_in_the_set_up_shows_on_resume():
    phone = phone_that_knows(*FOUR).get("/").press(do="deal")
    phone.get("/setup").choose(name0="Adele").press(then="/").follow("/play/")
    assert phone.room.game.players[0].name == "Adele"


def test_a_name_that_is_too_long_stays_in_its_field_and_all_the_rest_is_saved():
    typed = {"name0": "x" * 30, "name1": "Bob"}
    phone = phone_that_knows(*FOUR).get("/setup").choose(**typed).press(do="deal")
    assert (phone.page.status, "x" * 30 in phone.page.body) == (422, True)
    phone.get("/").press(do="deal")
    assert seated(phone) == ["Ada", "Bob", "Cy"]


def test_a_computer_that_takes_a_players_place_starts_on_nothing():
    phone = after_a_game(*FOUR).get("/setup").choose(cpu0="hard").press(do="update")
    assert "Tap to bring back: Ada" in phone.document.text
    assert seated(phone.press(do="deal")) == ["Robo", "Bo", "Cy"]
    assert tickets(phone) == {"Ada": 2, "Bo": 1, "Cy": 0}


def test_everyone_stands_on_the_podium_after_a_game_against_the_computer():
    phone = after_a_game("Bo", "Ada", "Cy").get("/family").press(do="deal")
    phone.rooms[phone.room.id] = turns.move_on(play_until(phone.room))
    text = phone.get(phone.url).follow("/more").press(do="podium").document.text
    assert ("Bo wins the evening" in text, "Ada" in text, "Cy" in text) == (True, True, True)


def test_a_table_that_was_opened_to_phones_keeps_its_evening_back_on_one():
    phone = after_a_game(*FOUR).get("/setup")
    phone.post("/setup", {"do": "room"})
    assert phone.room.code
    phone.get("/").press(do="deal")
    assert (phone.room.code, tickets(phone)) == (None, {"Ada": 2, "Bo": 1, "Cy": 0})


def test_a_link_brings_its_rules_past_other_fields_and_keeps_ones_own_until_the_deal():
    phone = Browser().post("/rules", {"choose": "edge=wrong"})
    link = "/setup?game=party&aces=low&igsh=abc&ref=x"
    assert "This link brought house rules" in phone.get(link).document.text
    phone.follow("/setup").choose(name0="Ada").press(do="update").press(then="/").press(do="deal")
    assert phone.room.rules.overrides() == {"edge": "wrong"}
    phone.get(link).press(do="deal").press(sure="yes")
    assert (
        phone.room.rules.overrides()
        == read_memory(phone.memory).house_rules["party"]
        == {"aces": "low"}
    )


def test_a_bad_value_in_a_link_is_named_in_the_readers_language():
    phone = Browser(languages="de").get("/setup?game=party&aces=sideways&ref=x")
    assert (phone.page.status, "Regel" in phone.document.text) == (422, True)
    assert "'sideways'" in phone.document.text


def test_the_set_up_of_an_older_release_reaches_its_table_once():
    phone = after_a_game(*FOUR)
    older = {
        "resume": phone.room.id,
        "count": 3,
        "players": [["Bo", None], ["Zed", None], ["Ada", None]],
    }
    phone.memory = packed(older)
    assert seated(phone.get("/").press(do="deal")) == ["Bo", "Zed", "Ada"]
    assert tickets(phone) == {"Ada": 2, "Bo": 1, "Cy": 0}
    assert not read_memory(phone.memory).has_unapplied_players
