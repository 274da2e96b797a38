"""Who may do what."""

from random import Random

import pytest

from ride_the_bus.engine.errors import IllegalMove
from ride_the_bus.engine.moves import CALLS, FLIP, Move
from ride_the_bus.engine.players import Player
from ride_the_bus.rooms.errors import NotYours, Stale
from ride_the_bus.rooms.model import Moment
from ride_the_bus.rooms.people import hosting, roster
from ride_the_bus.rooms.play import dealing, turns
from tests.games import played
from tests.rooms.parties import dealt, lobby, play_until

RED = CALLS["red"]

HOSTS_ONLY = {
    "deal": lambda room, who: dealing.deal(room, who, room.moment, Random(1)),
    "rules": lambda room, who: dealing.set_rules(room, who, room.rules),
    "first": lambda room, who: dealing.seat_first(room, who, 1),
    "shuffle": lambda room, who: dealing.shuffle_seats(room, who, Random(1)),
    "invite": lambda room, who: dealing.invite_phones(room, who, Random(1)),
    "lock": lambda room, who: hosting.set_locked(room, who, True),
    "cover": lambda room, who: hosting.cover(room, who, 2),
    "computer": lambda room, who: hosting.hand_to_computer(room, who, 2, "easy"),
    "make host": lambda room, who: hosting.give_room(room, who, 1),
    "add a computer": lambda room, who: roster.add_player(room, who, Player("R", "easy")),
    "remove": lambda room, who: roster.remove_player(room, who, 2),
    "rename": lambda room, who: roster.rename_player(room, who, 2, "X"),
}


@pytest.mark.parametrize("action", HOSTS_ONLY.values(), ids=HOSTS_ONLY)
@pytest.mark.parametrize("other", ["Bo", "stranger", ""])
def test_the_host_has_controls_that_nobody_else_has(action, other):
    room = lobby("Bo", "Cy")
    assert action(room, "Ada").id == room.id
    with pytest.raises(NotYours):
        action(room, other)


def test_a_browser_with_no_device_has_no_say_over_a_computer():
    room = roster.add_player(lobby(), "Ada", Player("Robo", "easy"))
    with pytest.raises(NotYours):
        roster.remove_player(room, "", 1)
    assert not room.is_in("")


def test_only_the_host_changes_seats_by_the_log():
    room = dealt("Bo", "Cy")
    with pytest.raises(NotYours):
        roster.change_seats(room, "Bo", room.moment, Move("leave", 2))
    with pytest.raises(Stale):
        roster.change_seats(room, "Ada", Moment(1, 5), Move("leave", 2))


@pytest.mark.parametrize("other", ["Bo", "stranger", ""])
def test_only_the_device_that_holds_the_seat_moves_it(other):
    room = dealt("Bo")
    with pytest.raises(NotYours):
        turns.play(room, other, room.moment, RED, Random(1))


@pytest.mark.parametrize("moment", [Moment(1, 1), Moment(0, 0), Moment(2, 0)])
def test_a_move_for_another_version_or_game_is_stale(moment):
    with pytest.raises(Stale):
        turns.play(dealt("Bo"), "Ada", moment, RED, Random(1))


def test_play_again_tapped_twice_deals_once():
    over = play_until(dealt("Bo"))
    with pytest.raises(Stale):
        dealing.deal(
            dealing.deal(over, "Ada", over.moment, Random(1)), "Ada", over.moment, Random(1)
        )


def test_the_host_plays_for_someone_only_until_they_are_back():
    room = play_until(dealt("Bo", "Cy"), lambda room: room.game.turn == 1)
    assert not turns.may_move(room, "Ada")
    room = hosting.cover(room, "Ada", 1)
    assert [turns.may_move(room, who) for who in ("Ada", "Bo", "Cy")] == [True, True, False]
    room = turns.play(room, "Ada", room.moment, RED, Random(1))
    assert turns.may_move(room, "Ada")
    room = turns.play(room, "Bo", room.moment, CALLS["higher"], Random(2))
    assert not turns.may_move(room, "Ada")


def test_nobody_moves_a_seat_that_a_computer_has_taken_over():
    room = hosting.hand_to_computer(dealt("Bo"), "Ada", 0, "normal")
    assert not turns.may_move(room, "Ada")
    assert turns.may_move(hosting.hand_back(room, "Ada", 0), "Ada")


def test_any_person_turns_the_pyramid_and_computers_only_when_none_is_left():
    room = play_until(dealt("Bo", game="classic"), lambda room: room.game.moves == (FLIP,))
    assert [turns.may_move(room, who) for who in ("Ada", "Bo", "stranger")] == [True, True, False]
    room = hosting.hand_to_computer(room, "Ada", 1, "easy")
    assert turns.computer_to_move(room) is None
    assert turns.computer_to_move(hosting.hand_to_computer(room, "Ada", 0, "easy")) == "easy"


def test_a_locked_room_admits_only_those_whom_the_host_adds():
    room = hosting.set_locked(lobby("Bo"), "Ada", True)
    with pytest.raises(NotYours, match="locked"):
        roster.add_player(room, "Cy", Player("Cy"))
    assert len(roster.add_player(room, "Ada", Player("Cy")).present) == 3


def test_a_game_keeps_its_rules_and_new_ones_wait_for_the_next_deal():
    room = dealt("Bo")
    room = dealing.set_rules(room, "Ada", room.rules._replace(aces="low"))
    assert (room.rules.aces, dealing.deal(room, "Ada", room.moment, Random(1)).rules.aces) == (
        "high",
        "low",
    )


def test_a_log_cannot_grow_without_end(monkeypatch):
    monkeypatch.setattr(turns, "MAX_MOVES", 1)
    room = play_until(dealt(bus_limit=None), lambda room: room.game.version == 1)
    with pytest.raises(IllegalMove, match="limit of 1 moves"):
        turns.play(room, "Ada", room.moment, room.game.moves[0], Random(1))
    assert not turns.play(room, "Ada", room.moment, Move("stop"), Random(1)).in_play


def test_a_stranger_adds_nobody_to_a_one_phone_game_and_its_phone_stays_in_charge():
    room = dealing.open_on_one_phone(
        played(players=["Ada", {"name": "R", "cpu": "easy"}]), "A", Random(1)
    )
    with pytest.raises(NotYours):
        roster.add_player(room, "stranger", Player("Eve"))
    assert roster.remove_player(room, "A", 0).is_in("A")


def test_a_finished_game_and_a_lobby_take_no_move():
    for room in (lobby("Bo"), play_until(dealt("Bo"))):
        assert not turns.may_move(room, "Ada")
        with pytest.raises(IllegalMove, match="over"):
            turns.play(room, "Ada", room.moment, RED, Random(1))


def test_someone_who_was_removed_has_no_say_any_more():
    room = roster.remove_player(dealt("Bo", "Cy"), "Ada", 1)
    with pytest.raises(NotYours):
        roster.rename_player(room, "Bo", 1, "Rude")


def test_a_removed_device_cannot_join_again_and_sees_nothing_locked_or_not():
    room = roster.remove_player(roster.remove_player(lobby("Bo", "Cy"), "Ada", 1), "Cy", 2)
    assert [room.may_see(who) for who in ("Ada", "Bo", "Cy", "x")] == [True, False, True, True]
    with pytest.raises(NotYours, match="removed"):
        roster.add_player(room, "Bo", Player("Someone else"))
    locked = hosting.set_locked(room, "Ada", True)
    assert [who for who in ("Ada", "Bo", "Cy", "x", "") if locked.may_see(who)] == ["Ada"]


def test_someone_who_waits_for_the_next_game_does_not_turn_the_pyramid():
    room = play_until(dealt("Bo", game="classic"), lambda room: room.game.moves == (FLIP,))
    assert not turns.may_move(roster.add_player(room, "Cy", Player("Cy")), "Cy")


def test_a_new_game_ends_the_hosts_cover_and_records_people_as_people():
    room = hosting.hand_to_computer(hosting.cover(dealt("Bo", "Cy"), "Ada", 1), "Ada", 2, "easy")
    room = dealing.deal(room, "Ada", room.moment, Random(1))
    assert not room.person(1).is_covered
    assert (room.person(2).cpu, room.game.players[2].cpu) == ("easy", None)
