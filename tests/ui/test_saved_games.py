"""Save as our game: naming a mix, dealing it, sharing it and taking it to another phone."""

import re
from dataclasses import replace
from html import unescape
from random import Random
from string import ascii_letters

import pytest

from ride_the_bus.engine.knock_ons import with_changes
from ride_the_bus.engine.rules import PRESETS, make_rules
from ride_the_bus.rooms.model import Variant
from ride_the_bus.rooms.people.faces import FACES
from ride_the_bus.ui.memory import saved_games, transfer
from ride_the_bus.ui.memory.cookie import (
    MAX_LENGTH,
    Daily,
    DailyRide,
    KnownPlayer,
    Memory,
    read_memory,
    write_memory,
)
from tests.ui.browsing import Browser, again, party
from tests.ui.test_rules_page import choose

FRIDAY = Variant(make_rules("classic", {"bus": "gauntlet"}), "Friday <b>bus")
EIGHT = tuple(Variant(PRESETS["party"], f"Game {number}") for number in range(8))


def phone_with(*games):
    phone = Browser()
    phone.memory = write_memory(Memory(saved_games=games))
    return phone


def saved(phone):
    return read_memory(phone.memory).saved_games


def save(phone, name):
    return phone.follow("/saved").choose(name=name).press(do="save")


def text_of(phone):
    return re.sub("[\u2068\u2069]", "", phone.document.text)


def test_a_saved_game_is_dealt_by_its_name_and_its_preset_is_as_usual_again():
    phone = Browser().post("/", {"game": "classic", "then": "/rules"})
    assert "Saved." in save(choose(phone, "bus", "bus=gauntlet"), FRIDAY.name).document.text
    assert saved(phone) == (FRIDAY,)
    assert phone.get("/").press(do="deal").room.variant == FRIDAY
    assert FRIDAY.name in text_of(phone)
    phone.post("/", {"game": "classic", "do": "deal", "sure": "yes"})
    assert phone.room.variant == Variant(PRESETS["classic"])


def test_a_game_in_play_keeps_its_name_when_the_next_is_set_up():
    phone = phone_with(FRIDAY).post("/", {"game": FRIDAY.key, "do": "deal"})
    game = phone.url
    choose(phone.post("/", {"game": "party", "then": "/rules"}), "calls", "aces=low")
    assert phone.get(game).room.variant == FRIDAY


def test_a_change_is_for_tonight_until_it_is_saved():
    phone = phone_with(FRIDAY).post("/", {"game": FRIDAY.key, "then": "/rules"})
    assert f"{FRIDAY.name}, changed in 1 place" in text_of(choose(phone, "calls", "aces=low"))
    assert saved(phone) == (FRIDAY,)
    assert read_memory(phone.press(do="reset").memory).own_variant == FRIDAY
    choose(phone, "calls", "aces=low").follow("/saved").press(do="save-changes")
    assert saved(phone) == (FRIDAY._replace(rules=FRIDAY.rules._replace(aces="low")),)
    assert 'value="save' not in phone.follow("/saved").page.body


def test_guests_and_the_television_see_its_name_and_a_guest_can_keep_it():
    host, bo = party("Bo")
    lobby, host.memory = host.url, phone_with(FRIDAY).memory
    host.post(lobby, {"game": FRIDAY.key, "do": "update"})
    television = Browser(host.rooms, "television").get(f"{lobby}/table")
    for _moment in ("in the lobby", "in the game"):
        assert FRIDAY.name in text_of(again(bo))
        assert FRIDAY.name in text_of(again(television))
        host.post(lobby, {"do": "deal", "number": "0", "version": "-1"})
    bo.get(f"{lobby}/rules").follow("/saved").press(do="save")
    assert (saved(bo), read_memory(bo.memory).named_variant) == ((FRIDAY,), None)


def test_a_guest_keeps_the_lobbys_game_without_the_rooms_own_pace():
    host, bo, _cy = party("Bo", "Cy")
    lobby, host.memory = host.url, phone_with(FRIDAY).memory
    host.post(lobby, {"game": FRIDAY.key, "do": "update"})
    assert "Saved." in bo.get(f"{lobby}/rules").follow("/saved").press(do="save").document.text
    assert (saved(bo), "/saved" in bo.get(f"{lobby}/rules").page.body) == ((FRIDAY,), False)


def test_saved_games_head_the_list_of_more_games():
    phone = phone_with(FRIDAY).post("/", {"game": FRIDAY.key, "do": "update"})
    assert phone.get("/games").document.submissions[0][1]["game"] == FRIDAY.key


def test_a_host_names_and_renames_the_rooms_game():
    host, _bo = party("Bo")
    save(choose(host.get(f"{host.url}/setup"), "calls", "aces=low"), "Ours")
    assert host.room.variant.name == "Ours"
    host.follow("/saved").choose(name="Theirs").press(do="rename")
    assert [room.variant.name for room in host.rooms.values()] == ["Theirs"]


def test_a_shared_link_keeps_the_name_and_overwrites_no_game_of_that_name():
    page = phone_with(FRIDAY).post("/", {"game": FRIDAY.key, "then": "/rules"}).page.body
    link = unescape(re.search(r"data-link>(.*?)</textarea>", page)[1])
    own = Variant(PRESETS["bussen"], FRIDAY.name)
    friend = phone_with(own).get(link)
    assert f"brought house rules for {FRIDAY.name}" in text_of(friend)
    assert "changed" not in text_of(friend)
    assert (friend.press(do="deal").room.variant, saved(friend)) == (FRIDAY, (own,))
    assert friend.post("/", {"game": "party", "do": "update"}).page.status == 200
    assert saved(Browser().get(link).follow("/saved").press(do="save")) == (FRIDAY,)


def test_a_game_is_renamed_and_is_deleted_only_after_a_question():
    phone = phone_with(FRIDAY).post("/", {"game": FRIDAY.key, "do": "update"})
    phone.get("/saved").choose(name=" Sunday ").press(do="rename")
    assert (
        read_memory(phone.memory).own_variant == saved(phone)[0] == FRIDAY._replace(name="Sunday")
    )
    assert "Delete Sunday?" in text_of(phone.follow("delete="))
    assert len(saved(phone)) == 1
    assert saved(phone.press(do="delete")) == ()
    assert phone.get("/").press(do="deal").room.variant == Variant(PRESETS["classic"])
    assert (
        "no longer saved" in phone.post("/", {"game": "saved:Sunday", "do": "deal"}).document.text
    )


@pytest.mark.parametrize(
    ("name", "said"),
    [("\u3164", "Give the game a name"), ("x" * 25, "too long"), ("game 0", "already have")],
)
def test_a_bad_name_is_refused_and_stays_in_its_field(name, said):
    phone = save(phone_with(EIGHT[0]).get("/rules"), name)
    assert (said in phone.document.text, saved(phone)) == (True, EIGHT[:1])
    assert f'value="{name}"' in phone.page.body


def test_a_ninth_game_is_refused_until_one_is_deleted():
    phone = phone_with(*EIGHT).get("/rules").follow("/saved")
    assert "keeps up to 8 games" in phone.document.text
    assert phone.post("/saved", {"do": "save", "name": "9", "back": "/rules"}).page.status == 422
    assert saved(phone) == EIGHT
    phone.follow("delete=").press(do="delete").choose(name="9").press(do="save")
    assert [game.name for game in saved(phone)[-2:]] == ["Game 7", "9"]


def test_eight_unlike_games_fit_beside_all_else_that_a_keen_table_remembers():
    rng = Random(1)

    def name():
        return "".join(rng.choices(ascii_letters, k=24))

    def rules():
        changed = PRESETS["classic"]
        for rule in rng.sample(changed.names, 12):
            changed = with_changes(changed, {rule: rng.choice(changed.choices(rule))})
        return changed

    rides = {f"2026-12-{day:02}": DailyRide(name()[:7], day) for day in range(1, 29)}
    memory = Memory(
        known_players=tuple(KnownPlayer(name(), face=face) for face in FACES[:8]),
        house_rules={"classic": rules().overrides()},
        saved_games=tuple(Variant(rules(), name()) for _ in range(8)),
        daily=Daily(rides),
    )
    assert len(write_memory(memory)) < 0.75 * MAX_LENGTH


def test_a_game_that_the_cookie_has_no_room_for_is_refused_and_nothing_is_lost():
    rng = Random(1)

    def heavy_name():
        marks = ("".join(chr(rng.randrange(0xE0100, 0xE01EF)) for _ in range(3)) for _ in range(24))
        return "".join(chr(rng.randrange(0x20000, 0x2A000)) + each for each in marks)

    phone = Browser().post("/", {"count": "8", "then": "/setup"})
    phone.choose(**{f"name{seat}": heavy_name() for seat in range(6)}).press(do="update")
    while phone.page.status == 200:
        before = phone.post("/", {"game": "party", "do": "update"}).memory
        save(phone.get("/rules"), heavy_name())
    assert "no room to remember" in phone.document.text
    assert (phone.memory, len(before) <= MAX_LENGTH) == (before, True)


def test_games_move_to_another_phone_and_a_namesake_gets_a_number():
    own = Variant(PRESETS["bussen"], FRIDAY.name)
    link = f"/move?data={transfer.packed(Memory(saved_games=(FRIDAY, EIGHT[0])), 0)}"
    phone = phone_with(own, EIGHT[0]).get(link)
    assert f"Our games {FRIDAY.name} 2" in text_of(phone)
    assert saved(phone.press()) == (own, EIGHT[0], FRIDAY._replace(name=f"{FRIDAY.name} 2"))
    assert "nothing to add" in phone.get(link).document.text


def test_a_move_names_the_games_that_there_is_no_place_for():
    link = f"/move?data={transfer.packed(Memory(saved_games=(FRIDAY,)), 0)}"
    phone = phone_with(*EIGHT).get(link)
    assert f"no place here for {FRIDAY.name}" in text_of(phone)
    phone.memory = write_memory(replace(read_memory(phone.memory), saved_games=EIGHT[1:]))
    assert saved(phone.get(link).press())[-1] == FRIDAY


def test_a_number_fits_into_the_longest_name():
    games = (Variant(PRESETS[game], "x" * 24) for game in ("party", "bluff"))
    assert saved_games.merged((), games)[1].name == "x" * 22 + " 2"
