import pytest

from ride_the_bus.engine.errors import BadRecord
from ride_the_bus.engine.record import replay, write_record
from ride_the_bus.engine.state import write_state
from ride_the_bus.engine.view import open_view
from tests.games import PLAYED, REFUSED, played


def in_any_order(moves):
    return sorted(sorted(move.items()) for move in moves)


@pytest.mark.parametrize("case", PLAYED, ids=lambda case: case["name"])
def test_a_game_replays_to_its_known_state(case):
    game = replay(case["record"])
    state, expected = write_state(open_view(game)), dict(case["state"])
    assert in_any_order(state["moves"]) == in_any_order(expected.pop("moves"))
    assert {key: state[key] for key in expected} == expected
    record = write_record(game)
    assert replay(record).table == game.table
    for written, read in zip(record["log"], case["record"]["log"], strict=True):
        assert written in (read, {key: read[key] for key in read if key != "amount"})


def test_the_rows_the_co_driver_and_the_gauntlet_stay_in_the_state_when_the_game_is_over():
    rules = {"opening": "deal", "hand_size": 3, "two_rows": True, "who_rides": "hand-total"}
    rules |= {"co_driver": True, "bus": "gauntlet", "bus_limit": 3}
    hands, rows = "9H 2D 5C 3D KS 4D", "6H 6D 7H 7D 8H 8D 10H 10D"
    flips = " ".join(f"flip:{card}" for card in f"{hands} {rows}".split())
    state = write_state(open_view(played(f"{flips} invite:1 flip:JC flip:QC flip:AC", **rules)))
    assert (state["ending"], state["co_driver"], state["stops_left"]) == ("let-off", 1, 9)
    assert state["rows"] == {"cards": rows.split(), "values": [1, 1, 2, 2, 3, 3, 4, 4]}
    assert state["pyramid"] == {"cards": [], "values": []}


def test_a_whole_amount_is_read_but_never_written():
    log = "red:2H give:1/1 higher:9C give:1/1 give:1/1"
    gives = [each for each in write_record(played(log, give=True))["log"] if "to" in each]
    assert [each.get("amount") for each in gives] == [None, 1, None]


@pytest.mark.parametrize("case", REFUSED, ids=lambda case: case["name"])
def test_an_illegal_log_is_refused_at_its_entry(case):
    with pytest.raises(BadRecord, match=f"Log entry {case['bad_entry']}: ") as refusal:
        replay(case["record"])
    assert refusal.value.entry == case["bad_entry"]
