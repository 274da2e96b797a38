"""People coming and going."""

from random import Random

import pytest

from ride_the_bus.engine.errors import BadInput, IllegalMove
from ride_the_bus.engine.players import Player
from ride_the_bus.rooms.errors import PhoneIsFull
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import dealing
from tests.games import played
from tests.rooms.parties import deal, dealt, do, lobby, scores


def test_a_newcomer_plays_now_or_waits_as_the_rules_say():
    now = roster.add_player(dealt("Bo"), "Cy", Player("Cy"))
    later = roster.add_player(dealt("Bo", game="classic"), "Cy", Player("Cy"))
    assert list(scores(now)) == ["Ada", "Bo", "Cy"]
    assert list(scores(later)) == ["Ada", "Bo"]
    assert list(scores(deal(later))) == ["Ada", "Bo", "Cy"]


def test_a_name_is_corrected_in_the_game_without_a_move():
    room = roster.rename_player(dealt("Bo"), "Bo", 1, " Bob ")
    assert (list(scores(room)), room.game.version) == (["Ada", "Bob"], 0)
    with pytest.raises(BadInput, match="blank"):
        roster.rename_player(room, "Bo", 1, " ")


def test_a_phone_seats_eight_and_a_room_sixteen():
    with pytest.raises(PhoneIsFull):
        roster.add_player(
            dealing.open_on_one_phone(played(players="ABCDEFGH"), "A", Random(1)), "A", Player("")
        )
    with pytest.raises(IllegalMove, match="All 16 seats"):
        roster.add_player(lobby(*"BCDEFGHIJKLMNOP"), "Q", Player("Q"))


def test_passers_by_are_forgotten_and_no_id_is_given_twice():
    room, ids = lobby(), []
    for number in range(100):
        room = do(room, roster.add_player, f"phone {number}", Player("Guest"))
        ids.append(room.present[-1].id)
        room = do(room, roster.remove_player, f"phone {number}" if number % 2 else "Ada", ids[-1])
    assert len(set(ids)) == 100
    assert len(room.people) == 1 + 32, "Only the latest who were removed stay barred."


def test_the_table_turns_to_whoever_goes_first():
    assert list(scores(deal(dealing.seat_first(lobby("Bo", "Cy"), "Ada", 2)))) == [
        "Cy",
        "Ada",
        "Bo",
    ]


def test_a_seat_is_found_by_its_person_and_lost_on_leaving():
    room = roster.remove_player(dealt("Bo", "Cy"), "Bo", 1)
    assert [room.seat_of(person) for person in room.people] == [0, None, 2]


def test_the_eighth_player_fits_a_phone_and_the_last_seat_a_game():
    seven = dealing.open_on_one_phone(played(players="ABCDEFG"), "A", Random(1))
    assert len(roster.add_player(seven, "A", Player("H")).seats) == 8
    full = roster.remove_player(dealt(*"BCDEFGHIJKLMNOP"), "B", 1)
    waiting = roster.add_player(full, "Q", Player("Q"))
    assert (len(waiting.seats), waiting.seat_of(waiting.present[-1])) == (16, None)
