"""The owner keeps the room, whatever anyone else does while they are away."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ride_the_bus.engine.errors import RideTheBusError
from ride_the_bus.engine.players import Player
from ride_the_bus.rooms.errors import NotYours
from ride_the_bus.rooms.people import hosting, roster
from ride_the_bus.rooms.people.presence import welcome_back
from ride_the_bus.rooms.play import dealing
from tests.rooms.parties import dealt, lobby

OTHERS = ["Bo", "Cy", "new", "stranger"]


def fill_up(room, who, person):
    with suppress(RideTheBusError):
        for number in range(20):
            room = roster.add_player(room, who, Player(f"{person}.{number}"))
    return room


def approve_any(room, who, person):
    names = [claim.name for claim in room.claims] or [""]
    return hosting.answer_claim(room, who, names[person % len(names)], granted=True)


ACTIONS = [
    lambda room, who, person: hosting.make_host(room, who, person),
    lambda room, who, person: roster.remove_player(room, who, person),
    lambda room, who, person: hosting.hand_to_computer(room, who, person, "easy"),
    lambda room, who, person: hosting.cover(room, who, person, True),
    lambda room, who, person: hosting.claim_seat(room, OTHERS[2 + person % 2], person // 2),
    lambda room, who, person: hosting.set_locked(room, who, bool(person % 2)),
    lambda room, who, person: roster.add_player(room, OTHERS[person], Player("Ada")),
    lambda room, who, person: dealing.deal(room, who, room.moment),
    lambda room, who, person: dealing.to_lobby(room, who, room.moment),
    lambda room, who, person: hosting.note_silence(room, {who}, set(OTHERS) - {who}),
    lambda room, who, person: welcome_back(room, OTHERS[person]),
    approve_any,
    fill_up,
]


def with_bo_standing_in(room):
    return hosting.note_silence(room, {"Ada"}, {"Bo"})


def told(room, device):
    return [notice.kind for notice in room.notices if notice.device == device]


@settings(max_examples=400)
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 3)), max_size=25))
def test_the_owner_returns_to_the_controls_and_their_place(steps):
    room = with_bo_standing_in(dealt("Bo", "Cy"))
    for action, person in steps:
        with suppress(RideTheBusError):
            room = action(room, "Bo" if room.host == "Ada" else room.host, person)
        assert room.owner == "Ada"
    room = welcome_back(room, "Ada")
    (ada,) = room.people_on("Ada")
    assert (room.host, ada.id, ada.cpu, ada.covered, told(room, "Ada")) == ("Ada", 0, None, 0, [])
    assert len(room.present) <= 16


def test_a_stand_in_gives_the_owners_seat_and_the_controls_to_a_new_browser():
    room = hosting.claim_seat(with_bo_standing_in(dealt("Bo")), "new", 0)
    room = hosting.answer_claim(room, "Bo", "0-new", granted=True)
    assert (room.host, room.person(0).device) == ("new", "new")
    assert welcome_back(hosting.note_silence(room, {"new"}, {"Bo"}), "new").host == "new"
    assert told(welcome_back(room, "Ada"), "new") == ["moved"]


def test_asking_for_a_seat_gives_nobody_the_controls():
    room = hosting.claim_seat(lobby(), "stranger", 0)
    assert hosting.note_silence(room, {"Ada"}, {"stranger"}).host == "Ada"


def test_nobody_approves_their_own_request():
    room = hosting.claim_seat(with_bo_standing_in(lobby("Bo")), "Bo", 0)
    with pytest.raises(NotYours, match="own request"):
        hosting.answer_claim(room, "Bo", "0-Bo", granted=True)


def test_the_owner_can_give_the_room_away():
    room = welcome_back(hosting.make_host(lobby("Bo"), "Ada", 1), "Ada")
    assert (room.owner, room.host, told(room, "Bo")) == ("Bo", "Bo", ["host"])


def test_people_are_told_that_they_were_removed_or_declined():
    room = roster.remove_player(roster.remove_player(lobby("Bo", "Cy"), "Ada", 1), "Cy", 2)
    room = hosting.answer_claim(hosting.claim_seat(room, "new", 0), "Ada", "0-new", granted=False)
    assert [told(room, who) for who in ("Bo", "Cy", "new")] == [["removed"], [], ["declined"]]


def test_a_room_that_everyone_has_left_is_open_to_whoever_comes_next():
    room = roster.remove_player(hosting.set_locked(lobby(), "Ada", True), "Ada", 0)
    room = roster.add_player(room, "Bo", Player("Bo"))
    assert (room.owner, room.host) == ("Bo", "Bo")
