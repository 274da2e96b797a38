import json
import zlib
from base64 import urlsafe_b64encode
from collections import OrderedDict
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.ui.memory.bests import chances_key, with_ride
from ride_the_bus.ui.memory.cookie import (
    MAX_LENGTH,
    Best,
    Daily,
    DailyRide,
    KnownPlayer,
    Memory,
    Settings,
    Streak,
    read_memory,
    write_memory,
)
from tests.games import played
from tests.ui.browsing import Browser
from tests.ui.scenes import table

FULL = Memory(
    game="classic",
    count=2,
    known_players=(KnownPlayer("Ada"), KnownPlayer("小明", "hard")),
    room_name="Dad",
    against_computer=False,
    rival=Player("Hal", "easy"),
    house_rules={"classic": {"aces": "low", "bus_limit": 3}},
    bests=OrderedDict({"suit/4/lose/outside/5": Best(2, "abcdef1")}),
    resume="0123456789abcdef" * 2,
    language="nl",
    settings=Settings(sound=True, four_colours=True),
)
FORMAT_1 = (
    "1.eJxdUEluwzAM_AvPBtxsXXwrkEP_YBgGLdO2UFkKRDFBEPgL7bXP6Kfad5SOmx56ojgczQx5gR5HggKMQ2ZrIAMT"
    "xCco1hkcHJ4pMhRlCc8tQubFuSor4evz_fvjTbkDxhaqKoMYwlj7RWqPrY6wR-s51SaMB0kUoejQMSnVHtGpJrxoyY"
    "CQz6AKQxCmOoojNbz85dEnmhkCF05Kb4RrZ0erCTfTpD1xun5gsSnf5i4w5UES25byndroHtiYlroVVMqPxHJNebda"
    "b7a7-4fHp2X8v1cvh74X7Ge2n6MypWR9v9jplVooUhRd6WibiMkGfwPwhK90a7ogUc_gtPAN4yHEZCT9AtP0A-VUhR"
    "g"
)
ESCAPE = "red:2H higher:KC inside:8D spades:5S"


def packed(data, written_in=1):
    return f"{written_in}." + urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode()


def test_what_is_written_is_read_back():
    assert read_memory(write_memory(FULL)) == FULL


def test_a_memory_of_format_1_always_opens():
    assert read_memory(FORMAT_1) == replace(
        FULL, phone_room=FULL.resume, has_unapplied_players=True
    )


def test_the_faces_limits_and_first_player_of_format_1_are_kept():
    old = {"count": 3, "first": "1", "players": [["Sam", None], ["sam", None]]}
    old |= {"faces": {"sam 1": "fox", "3 0": "owl"}, "sip_limits": {"sam 0": 0}}
    assert read_memory(packed(old)).known_players == (
        KnownPlayer("sam", face="fox"),
        KnownPlayer(face="owl"),
        KnownPlayer("Sam", sip_limit=0),
    )


def test_a_damaged_part_does_not_take_the_rest_with_it():
    memory = read_memory(packed({"count": 99, "players": [["Ada", None]], "game": ["family"]}))
    assert memory == Memory(known_players=(KnownPlayer("Ada"),))


def test_a_damaged_part_of_a_part_falls_back_alone():
    stored = {"daily": {"rides": 7, "longest_streak": 9}, "settings": {"sound": True, "awake": 0}}
    memory = read_memory(packed(stored, 2))
    assert memory == Memory(daily=Daily(longest_streak=9), settings=Settings(sound=True))


def test_the_daily_rides_of_format_1_are_kept():
    room = "abcdef0123456789" * 2
    rides = {"2026-12-24": ["abcdef1", 12], "2026-12-25": ["abcdef2", None]}
    old = {"daily_room": room, "daily_rides": rides, "streak": ["2026-12-24", 40], "utc_offset": 60}
    assert read_memory(packed(old)).daily == Daily(
        rides={"2026-12-24": DailyRide("abcdef1", 12), "2026-12-25": DailyRide("abcdef2")},
        rooms={"2026-12-25": room},
        practice_room=room,
        streak=Streak("2026-12-24", 40, 60),
        longest_streak=40,
        utc_offset=60,
    )


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["party", "sound", "é"]), inner)
    ),
    max_leaves=8,
)


FIELDS = st.sampled_from(
    [*Memory.__slots__, *Daily.__slots__, "daily_room", "daily_rides", "players", "faces"]
)
STORED = JSON | st.dictionaries(FIELDS, JSON | st.dictionaries(FIELDS, JSON, max_size=3))


@given(st.text() | st.builds(packed, STORED, st.integers(0, 3)))
def test_any_memory_lets_a_game_be_dealt(text):
    phone = Browser()
    phone.memory = text
    assert phone.get("/").press(do="deal").room.in_play


def many_bests(count):
    rng = Random(1)
    return OrderedDict((f"{rng.getrandbits(128):x}", Best(1, "ride")) for _ in range(count))


def test_a_full_memory_drops_the_least_recently_played_bests_and_nothing_else():
    bests = many_bests(200)
    text = write_memory(replace(FULL, bests=bests))
    kept = read_memory(text)
    assert MAX_LENGTH - 100 < len(text) <= MAX_LENGTH
    assert list(kept.bests) == list(bests)[-len(kept.bests) :]
    assert replace(kept, bests=FULL.bests) == FULL


def test_a_memory_too_long_even_with_no_bests_refuses_more_and_still_shows_pages(monkeypatch):
    phone = Browser().get("/").press(do="deal")
    before, game = phone.memory, phone.url
    monkeypatch.setattr("ride_the_bus.ui.memory.cookie.MAX_LENGTH", len(before))
    assert "no room to remember that" in phone.post("/daily", {}).document.text
    assert (phone.memory, phone.get(game).page.status) == (before, 200)


def test_any_ride_makes_its_best_the_most_recently_played():
    rules = make_rules("party", {"bus_limit": 3})
    memory = Memory(bests=OrderedDict({chances_key(rules): Best(0, "ride"), **many_bests(2)}))
    after = with_ride(memory, table(played("red:2C red:3C red:4C", players=["Ada"], bus_limit=3)))
    assert list(after.bests.items())[-1] == (chances_key(rules), Best(0, "ride"))
    assert after != memory


def test_the_largest_released_cookie_opens_whole_and_keeps_the_default_rules_best():
    default = chances_key(make_rules())
    old = packed({"bests": {default: Best(2, "ride"), **many_bests(135)}})
    assert len(old) > 3600
    assert len(read_memory(old).bests) == 136
    assert default in read_memory(write_memory(read_memory(old))).bests


def best_after(*logs):
    memory = Memory()
    for log in logs:
        memory = with_ride(memory, table(played(log, players=["Ada"], bus_limit=3)))
    return [best.crashes for best in memory.bests.values()]


def test_the_solo_best_is_the_fewest_crashes_in_an_escape():
    assert best_after(f"red:3C {ESCAPE}", f"red:3C red:4C {ESCAPE}") == [1]
    assert best_after(f"red:3C {ESCAPE}", ESCAPE) == [0]
    assert best_after("red:2C red:3C red:4C") == []


@pytest.mark.parametrize(
    ("change", "is_apart"),
    [
        ({"edge": "wrong"}, True),
        ({"tie": "redraw"}, True),
        ({"fourth": "have"}, True),
        ({"bus": "pictures"}, True),
        ({"bus_limit": 8}, True),
        ({"unit": "points", "odds": "off", "aces": "low", "bus_length": 9}, False),
    ],
)
def test_bests_are_apart_for_rules_that_change_the_chances(change, is_apart):
    assert (chances_key(make_rules("party", change)) != chances_key(make_rules())) == is_apart
