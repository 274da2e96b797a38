import pytest

from ride_the_bus.engine.errors import BadInput, IllegalMove
from ride_the_bus.engine.players import MAX_SEATS, Player
from ride_the_bus.rooms.errors import NotYours
from ride_the_bus.rooms.people import faces, roster
from ride_the_bus.rooms.people.faces import FACES
from tests.rooms.parties import lobby

FULL = [f"Guest {number}" for number in range(1, MAX_SEATS)]


def worn(room):
    return [person.face for person in room.present]


def test_everyone_in_a_full_room_has_a_face_of_their_own():
    assert sorted(worn(lobby(*FULL))) == sorted(FACES)


def test_a_computer_takes_no_face_and_cannot_be_given_one():
    room = roster.add_player(lobby(), "Ada", Player("Robo", "easy"))
    assert worn(roster.add_player(room, "Bo", Player("Bo"))) == ["cat", "", "bear"]
    with pytest.raises(IllegalMove):
        faces.pick(room, "Ada", 1, "fox")


def test_a_picked_face_frees_the_one_before():
    room = faces.pick(lobby("Bo"), "Bo", 1, "fox")
    assert worn(roster.add_player(room, "Cy", Player("Cy"))) == ["cat", "fox", "bear"]
    assert faces.pick(room, "Bo", 1, "fox") is room


@pytest.mark.parametrize(
    ("person", "face", "error"),
    [(1, "cat", IllegalMove), (1, "robot", BadInput), (1, "", BadInput), (0, "fox", NotYours)],
)
def test_a_face_that_is_taken_unknown_or_for_someone_else_is_refused(person, face, error):
    with pytest.raises(error):
        faces.pick(lobby("Bo"), "Bo", person, face)


def test_a_face_waits_for_someone_who_has_left():
    room = roster.add_player(roster.remove_player(lobby("Bo"), "Bo", 1), "Cy", Player("Cy"))
    assert worn(roster.come_back(room, "Bo", 1)) == ["cat", "rabbit", "bear"]


def test_someone_whose_face_was_needed_comes_back_to_another():
    room = roster.remove_player(lobby(*FULL), FULL[0], 1)
    room = roster.remove_player(roster.add_player(room, "Zed", Player("Zed")), "Ada", 2)
    assert worn(roster.come_back(room, FULL[0], 1))[-2:] == ["bear", "rabbit"]


def test_a_newcomer_gets_the_face_that_they_ask_for_only_if_it_is_free():
    room = roster.add_player(lobby(), "Bo", Player("Bo"), "fox")
    assert worn(roster.add_player(room, "Cy", Player("Cy"), "cat")) == ["cat", "fox", "bear"]
