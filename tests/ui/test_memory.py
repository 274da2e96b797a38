import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.ui.memory.bests import chances_key, with_ride
from ride_the_bus.ui.memory.cookie import Best, Memory, Settings, read_memory, write_memory
from tests.games import played
from tests.ui.browsing import Browser
from tests.ui.scenes import table

FULL = Memory(
    game="classic",
    count=2,
    players=(Player("Ada"), Player("小明", "hard")),
    room_name="Dad",
    against_computer=False,
    rival=Player("Hal", "easy"),
    house_rules={"classic": {"aces": "low", "bus_limit": 3}},
    bests={"suit/4/lose/outside/5": Best(2, "abcdef1")},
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


def packed(data):
    return "1." + urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode()


def test_what_is_written_is_read_back():
    assert read_memory(write_memory(FULL)) == FULL


def test_a_memory_of_format_1_always_opens():
    assert read_memory(FORMAT_1) == FULL


def test_a_damaged_part_does_not_take_the_rest_with_it():
    memory = read_memory(packed({"count": 99, "players": [["Ada", None]], "game": ["family"]}))
    assert memory == Memory(players=(Player("Ada"),))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["party", "sound", "é"]), inner)
    ),
    max_leaves=8,
)


@given(st.text() | (JSON | st.dictionaries(st.sampled_from(Memory.__slots__), JSON)).map(packed))
def test_any_memory_lets_a_game_be_dealt(text):
    phone = Browser()
    phone.memory = text
    assert phone.get("/").press(do="deal").room.in_play


def test_the_fullest_memory_fits_a_cookie_by_forgetting_the_oldest_bests():
    rng = Random(1)
    bests = {f"{rng.getrandbits(128):x}": Best(1, "ride") for _ in range(400)}
    text = write_memory(replace(FULL, bests=bests))
    assert len(text) < 4000
    assert list(read_memory(text).bests)[-1] == list(bests)[-1]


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
