"""People coming and going."""

from random import Random

import pytest

from ride_the_bus.engine.errors import BadInput, IllegalMove
from ride_the_bus.engine.players import Player
from ride_the_bus.rooms.errors import PhoneIsFull
from ride_the_bus.rooms.people import hosting, roster
from ride_the_bus.rooms.people.presence import welcome_back
from ride_the_bus.rooms.play import dealing
from tests.games import played
from tests.rooms.parties import deal, dealt, lobby, scores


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
            dealing.open_table(played(players="ABCDEFGH"), "A", Random(1)), "A", Player("")
        )
    with pytest.raises(IllegalMove, match="All 16 seats"):
        roster.add_player(lobby(*"BCDEFGHIJKLMNOP"), "Q", Player("Q"))


def test_a_room_forgets_the_longest_gone():
    room = lobby()
    for number in range(100):
        room = roster.add_player(room, "guest", Player(f"Guest {number}"))
        room = roster.remove_player(room, "guest", room.present[-1].id)
    assert len(room.people) <= 18


def test_the_table_turns_to_whoever_goes_first():
    assert list(scores(deal(dealing.seat_first(lobby("Bo", "Cy"), "Ada", 2)))) == [
        "Cy",
        "Ada",
        "Bo",
    ]


def test_a_host_who_leaves_is_replaced_for_good():
    room = roster.remove_player(lobby("Bo"), "Ada", 0)
    assert welcome_back(room, "Ada").host == "Bo"


def test_a_silent_host_gets_the_controls_back():
    room = hosting.note_silence(lobby("Bo", "Cy"), {"Ada"}, {"Cy", "stranger"})
    assert room.host == "Cy"
    assert welcome_back(room, "Bo").host == "Cy"
    assert welcome_back(room, "Ada").host == "Ada"


def test_a_claim_moves_a_phones_seats_only_once_granted():
    shared = roster.add_player(lobby("Bo"), "Bo", Player("Gran"))
    claimed = hosting.claim_seat(shared, "new phone", 1)
    assert not claimed.is_in("new phone")
    assert (
        hosting.answer_claim(claimed, "Ada", "1-new phone", granted=False).people == shared.people
    )
    granted = hosting.answer_claim(claimed, "Ada", "1-new phone", granted=True)
    assert [person.name for person in granted.people_on("new phone")] == ["Bo", "Gran"]
    alone = hosting.answer_claim(hosting.claim_seat(shared, "own", 2), "Ada", "2-own", granted=True)
    assert [person.name for person in alone.people_on("own")] == ["Gran"]


def test_a_seat_is_found_by_its_person_and_lost_on_leaving():
    room = roster.remove_player(dealt("Bo", "Cy"), "Bo", 1)
    assert [room.seat_of(person) for person in room.people] == [0, None, 2]


def test_the_eighth_player_fits_a_phone_and_the_last_seat_a_game():
    seven = dealing.open_table(played(players="ABCDEFG"), "A", Random(1))
    assert len(roster.add_player(seven, "A", Player("H")).seats) == 8
    full = roster.remove_player(dealt(*"BCDEFGHIJKLMNOP"), "B", 1)
    waiting = roster.add_player(full, "Q", Player("Q"))
    assert (len(waiting.seats), waiting.seat_of(waiting.present[-1])) == (16, None)


def test_an_approval_is_for_the_device_and_seat_that_the_host_saw():
    room = hosting.claim_seat(hosting.claim_seat(lobby("Bo"), "other", 1), "new", 1)
    switched = hosting.claim_seat(room, "new", 0)
    assert [claim.name for claim in switched.claims] == ["1-other", "0-new"]
    assert hosting.answer_claim(switched, "Ada", "1-new", granted=True) == switched


def test_a_claim_ends_when_its_seat_goes_or_its_device_takes_another():
    room = hosting.claim_seat(hosting.claim_seat(lobby("Bo", "Cy"), "x", 1), "y", 2)
    assert [claim.device for claim in roster.remove_player(room, "Ada", 1).claims] == ["y"]
    assert [claim.device for claim in roster.add_player(room, "y", Player("Di")).claims] == ["x"]


@pytest.mark.parametrize(("person", "host"), [(0, "new"), (1, "Ada"), (2, "Ada")])
def test_only_the_hosts_own_seat_brings_the_controls_to_a_new_phone(person, host):
    room = hosting.claim_seat(roster.add_player(lobby("Bo"), "Ada", Player("Gran")), "new", person)
    assert hosting.answer_claim(room, "Ada", f"{person}-new", granted=True).host == host


def test_neither_a_computer_nor_someone_who_left_becomes_host():
    room = roster.add_player(roster.remove_player(lobby("Bo"), "Bo", 1), "Ada", Player("R", "easy"))
    assert hosting.note_silence(room, {"Ada"}, {"", "Bo"}).host == "Ada"
    for person in (1, 2):
        with pytest.raises(IllegalMove):
            hosting.make_host(room, "Ada", person)


def test_nobody_stands_in_for_a_host_who_is_there():
    room = hosting.make_host(lobby("Bo"), "Ada", 1)
    assert hosting.note_silence(room, set(), {"Ada", "Bo"}).host == "Bo"
