import json
from pathlib import Path

import pytest

from ride_the_bus.engine.errors import BadRecord
from ride_the_bus.engine.record import replay, write_record
from tests.games import played, record_of


def test_a_record_spells_out_the_rules_of_its_game_and_the_scores():
    record = write_record(played("red:9H", game="family"))
    assert record["scores"] == [1, 0]
    assert record["rules"] == {
        "aces": "low",
        "edge": "either",
        "odds": "set",
        "tie": "lose",
        "fourth": "suit",
    }


def test_a_stopped_ride_is_written():
    assert write_record(played("stop", players=["Ada"], bus_limit=None))["log"] == [
        {"move": "stop"}
    ]


def test_a_corrected_name_holds_for_the_whole_record():
    record = write_record(played("join:Cy").renamed(0, "Ida").renamed(2, "Cyril"))
    assert record["players"] == [{"name": "Ida"}, {"name": "Bo"}]
    assert record["log"] == [{"move": "join", "name": "Cyril"}]


def test_letter_case_and_suit_signs_read_like_a_clean_record():
    assert played("RED:t♥️", game="Party", aces="LOW") == played("red:10H", aces="low")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer Ride the Bus"),
        ({"format": True}, '"format" must be 1, not true'),
        ({"game": "poker"}, "no game 'poker'"),
        ({"rules": []}, '"rules" must be an object'),
        ({"rules": {"aces": "wild"}}, "Choose from: high, low"),
        ({"rules": {"pyramid": False}}, "pyramid cannot be false"),
        ({"game": "family", "rules": {"unit": "sips"}}, "family has no rule 'unit'"),
        ({"game": "family", "players": [{"name": "A"}]}, "at least two players"),
        ({"players": []}, "1 to 16 seats, not 0"),
        ({"players": [{"name": "A"}] * 17}, "1 to 16 seats, not 17"),
        ({"players": [{"name": "A", "cpu": "hard"}]}, "at least one person"),
        ({"players": [{"name": "A", "cpu": "genius"}]}, "easy, normal, hard"),
        ({"players": [{"name": 7}]}, "A name must be text"),
        ({"players": [{"name": "x" * 25}]}, "at most 24 characters"),
        ({"log": None}, '"log" must be a list'),
        ({"log": ["red"]}, "entry 0: An entry must be an object"),
        ({"log": [{"move": "green"}]}, "entry 0: 'green' is not a move"),
        ({"log": [{"move": "red"}]}, 'entry 0: .* "card" is missing'),
        ({"log": [{"move": "red", "card": "1X"}]}, "entry 0: '1X' is not a card"),
        ({"log": [{"move": "leave", "seat": "1"}]}, "entry 0: .* whole number"),
        ({"log": [{"move": "leave", "seat": -1}]}, "entry 0: There is no seat -1"),
        ({"log": [{"move": "join", "name": "C", "card": "2H"}]}, "entry 0: .* turns no card"),
        ({"scores": [1, 0]}, r"scores \[0, 0\]"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadRecord, match=cause):
        replay(record_of() | change)


def test_a_seventeenth_seat_is_refused():
    with pytest.raises(BadRecord, match="All 16 seats are taken"):
        played("join:Late", players=["P"] * 16)


@pytest.mark.parametrize("game", ["party", "family", "classic", "bussen", "busfahrer"])
def test_a_record_of_format_1_always_opens_whole(game):
    stored = json.loads((Path(__file__).parent / "format-1" / f"{game}.json").read_bytes())
    again = write_record(replay(stored))
    assert again["rules"].items() >= stored["rules"].items()
    for part in ("game", "players", "log", "scores"):
        assert again[part] == stored[part]
