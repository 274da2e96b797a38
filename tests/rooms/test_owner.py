"""The owner is a person, the host is worked out, and one rule moves every seat."""

from random import Random

import pytest

from ride_the_bus.engine.errors import IllegalMove
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms.errors import NotYours
from ride_the_bus.rooms.people import hosting, roster, seat_requests
from ride_the_bus.rooms.play import dealing
from tests.rooms.parties import deal, dealt, do, heard, lobby, silent, told


def ask(room, device, person):
    return do(room, seat_requests.ask, device, person)


def answer(room, approver, asker, is_granted=True):
    name = seat_requests.request_of(room, asker).name
    return do(room, seat_requests.answer, approver, name, is_granted=is_granted)


def names_on(room, device):
    return [person.name for person in room.people_on(device)]


def on_television(*names):
    room = dealing.open_on_television(make_rules(), "television", Random(1))
    for name in names:
        room = do(room, roster.add_player, name, Player(name))
    return room


def test_the_longest_seated_phone_that_is_heard_stands_in_until_the_owner_is_back():
    room = dealing.shuffle_seats(lobby("Bo", "Cy", "Di"), "Ada", Random(1))
    room = silent(room, "Ada", "Bo")
    assert (room.host, told(room, "Cy")) == ("Cy", ["host"])
    assert heard(room, "Bo").host == "Bo"
    assert (heard(room, "Ada").host, heard(room, "Ada").notices) == ("Ada", ())
    assert silent(room, "Cy", "Di").host == "Ada"


def test_a_stand_in_sits_the_owner_out_but_cannot_remove_them_or_give_the_room_away():
    room = do(silent(dealt("Bo", "Cy"), "Ada"), roster.remove_player, "Bo", 0)
    assert (room.owner.name, room.seat_of(room.owner), deal(room).seats) == ("Ada", None, (1, 2))
    with pytest.raises(NotYours, match="Only the owner"):
        hosting.give_room(room, "Bo", 2)
    back = heard(do(room, hosting.set_locked, "Bo", True), "Ada")
    assert (back.host, back.seat_of(back.owner)) == ("Ada", 3)


def test_only_a_hosting_screen_removes_the_owner_and_the_host_then_owns_the_room():
    room = do(on_television("Ada", "Bo"), roster.remove_player, "television", 0)
    assert (room.owner.name, room.may_see("Ada")) == ("Bo", False)
    assert do(room, roster.add_player, "x", Player("Ada")).host == "Bo"


def test_when_the_owner_leaves_the_host_becomes_owner_for_good():
    room = do(silent(dealt("Bo", "Cy"), "Bo"), roster.remove_player, "Ada", 0)
    assert (room.owner.name, told(room, "Cy")) == ("Cy", ["host"])
    assert do(heard(room, "Bo"), roster.come_back, "Ada", 0).host == "Cy"


def test_the_owner_gives_the_room_to_a_human_who_is_there():
    room = roster.add_player(
        roster.remove_player(lobby("Bo", "Cy"), "Bo", 1), "Ada", Player("R", "easy")
    )
    for person in (1, 3):
        with pytest.raises(IllegalMove):
            hosting.give_room(room, "Ada", person)
    room = do(room, hosting.give_room, "Ada", 2)
    assert (room.host, told(room, "Cy")) == ("Cy", ["host"])


def test_a_room_that_everyone_has_left_is_open_to_whoever_comes_next():
    room = roster.remove_player(hosting.set_locked(lobby(), "Ada", True), "Ada", 0)
    assert roster.add_player(room, "Bo", Player("Bo")).owner.name == "Bo"


def test_while_a_seats_phone_is_heard_only_that_phone_approves():
    room = ask(lobby("Bo"), "new", 1)
    with pytest.raises(NotYours):
        answer(room, "Ada", "new")
    room = answer(room, "Bo", "new")
    assert (names_on(room, "new"), room.shared.handovers, room.notices) == (["Bo"], (), ())


def test_a_request_moves_one_seat_of_a_shared_phone():
    room = roster.add_player(lobby("Bo"), "Ada", Player("Gran"))
    gran = answer(ask(room, "new", 2), "Ada", "new")
    assert (names_on(gran, "new"), gran.host) == (["Gran"], "Ada")
    ada = answer(ask(room, "new", 0), "Ada", "new")
    assert (names_on(ada, "new"), names_on(ada, "Ada"), ada.host) == (["Ada"], ["Gran"], "new")


def test_the_host_moves_a_silent_seat_in_a_locked_room_and_the_table_is_told():
    room = silent(hosting.set_locked(lobby("Bo", "Cy"), "Ada", True), "Bo")
    room = answer(ask(room, "new", 1), "Ada", "new")
    assert (names_on(room, "new"), told(room, "Cy")) == (["Bo"], ["handed-over"])
    kept = do(room, seat_requests.settle, "Bo", 1, takes_back=False)
    assert (names_on(kept, "new"), kept.shared.handovers) == (["Bo"], ())
    taken = do(room, seat_requests.settle, "Bo", 1, takes_back=True)
    assert (names_on(taken, "Bo"), told(taken, "new")) == (["Bo"], ["moved"])


def test_a_stand_in_gains_nothing_by_approving_their_own_second_browser():
    room = answer(ask(silent(lobby("Bo"), "Ada"), "second", 0), "Bo", "second")
    assert room.host == "second"
    for giving_up in (
        lambda: hosting.give_room(room, "second", 1),
        lambda: roster.remove_player(room, "second", 0),
        lambda: answer(ask(room, "third", 0), "second", "third"),
    ):
        with pytest.raises(NotYours, match="earlier phone"):
            giving_up()
    room = answer(ask(silent(room, "second"), "third", 0), "Bo", "third")
    assert heard(room, "Ada").people == room.people, "Returning takes no seat by itself."
    room = do(room, seat_requests.settle, "Ada", 0, takes_back=True)
    assert (room.host, room.shared.handovers) == ("Ada", ())


def test_an_owner_in_a_new_browser_cannot_be_removed_by_a_stand_in():
    room = answer(ask(silent(lobby("Bo"), "Ada"), "new", 0), "Bo", "new")
    room = do(silent(room, "new"), roster.remove_player, "Bo", 0)
    assert heard(do(room, hosting.set_locked, "Bo", True), "new").host == "new"


def test_the_sender_is_told_of_a_request_that_is_declined_or_lapses():
    room = ask(ask(lobby("Bo", "Cy"), "x", 1), "y", 2)
    assert told(answer(room, "Bo", "x", is_granted=False), "x") == ["declined"]
    assert told(do(room, roster.remove_player, "Bo", 1), "x") == ["lapsed"]
    assert told(ask(room, "z", 1), "x") == ["lapsed"]
    joined = do(room, roster.add_player, "x", Player("Di"))
    assert ([each.device for each in joined.shared.requests], told(joined, "x")) == (["y"], [])


def test_an_approval_is_for_the_device_and_seat_that_were_shown():
    room = ask(silent(lobby("Bo"), "Bo"), "new", 1)
    shown, switched = room.shared.requests[0].name, ask(room, "new", 0)
    assert seat_requests.answer(switched, "Ada", shown, is_granted=True) is switched


def test_the_host_lets_a_table_view_or_a_removed_player_in():
    room = do(hosting.set_locked(lobby("Bo"), "Ada", True), roster.remove_player, "Ada", 1)
    room = answer(ask(room, "screen", None), "Ada", "screen")
    assert (room.may_see("screen"), room.is_in("screen"), room.may_see("Bo")) == (
        True,
        False,
        False,
    )
    assert names_on(answer(ask(room, "Bo", 1), "Ada", "Bo"), "Bo") == ["Bo"]


def test_the_news_of_a_handover_ends_when_it_is_settled_and_for_whoever_leaves():
    room = answer(ask(silent(dealt("Bo", "Cy"), "Bo"), "new", 1), "Ada", "new")
    assert told(room, "Cy") == ["handed-over"]
    assert told(do(room, roster.remove_player, "Cy", 2), "Cy") == []
    for takes_back in (True, False):
        assert told(do(room, seat_requests.settle, "Bo", 1, takes_back=takes_back), "Cy") == []
