"""Rooms as they are stored, today and by earlier releases."""

import json

import pytest

from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms.codec import changes, read_room, write_room
from ride_the_bus.rooms.model import Autopilot, Covered, Handover, Lobby, Tally, Totals
from ride_the_bus.rooms.people import hosting, notices
from ride_the_bus.rooms.play import dealing
from tests.games import played
from tests.rooms.parties import dealt, heard, lobby, play_until


def stored_again(room):
    return read_room(json.loads(json.dumps(write_room(room))), room.revision, room.game)


def test_a_room_reads_back_as_it_was_written():
    bluff = play_until(dealt("Bo", game="bluff"), lambda room: room.game.version == 20)
    ended = dealing.to_lobby(bluff, "Ada", bluff.moment)
    assert ended.phase.showdown
    for room in (notices.notify_everyone(lobby("Bo"), "rewound"), bluff, ended):
        assert stored_again(room) == room


def test_a_move_alone_does_not_rewrite_the_room():
    before = dealt("Bo")
    assert changes(before, play_until(before, lambda room: room.game.version == 1)).room is None
    assert changes(before, hosting.set_locked(before, "Ada", True)).room is not None


def test_a_later_format_is_refused():
    with pytest.raises(ValueError, match="format 99"):
        read_room(write_room(lobby()) | {"format": 99}, 0, None)


def format_1(members, game=None, **fields):
    """A room as 0.2.0 stored it. Each member is Ada's, Bo's or Cy's changes from the usual."""
    names = ("Ada", "Bo", "Cy")
    data = {
        "id": "1" * 32,
        "host": "Ada",
        "owner": "Ada",
        "code": "BCHJKM",
        "number": 1,
        "seen": 0,
        "game": "party",
        "rules": make_rules().spelled_out(),
        "seats": [0, 1, 2] if game else [],
        "members": [
            {"id": at, "name": name, "device": name} | members.get(name, {})
            for at, name in enumerate(names)
        ],
    }
    room = read_room(json.loads(json.dumps(data | fields)), 0, game)
    assert stored_again(room) == room
    return room


def test_a_game_in_play_keeps_its_seals_guesses_clock_and_who_plays_for_whom():
    game = played("", players=("Ada", "Bo", "Cy"), order="together")
    members = {"Bo": {"covered": True, "backs": "red"}, "Cy": {"cpu": "hard", "back_calls": 2}}
    seals = [[0, [{"move": "red"}], True]]
    room = format_1(members, game, seals=seals, clock=20, deadline=5.0, nudged=[1])
    assert [each.control for each in room.people[1:]] == [Covered("Bo"), Autopilot("Cy", "hard")]
    assert (room.step.seals[0].moves[0].name, room.step.guesses) == ("red", {1: "red"})
    assert (room.step.deadline, room.step.nudged, room.settings.clock) == (5, (1,), 20)
    assert room.playing.guess_tallies == {2: Tally(2, 0)}


def test_a_stand_in_keeps_the_controls_until_the_owner_whom_they_removed_is_back():
    room = format_1({"Ada": {"gone": True}}, host="Cy", owner_places=[0], away=["Ada"])
    assert (room.host, room.owner.name, [each.name for each in room.line_up]) == (
        "Cy",
        "Ada",
        ["Bo", "Cy"],
    )
    assert (heard(room, "Ada").host, len(heard(room, "Ada").line_up)) == ("Ada", 3)


def test_an_owners_seat_that_a_stand_in_gave_away_can_be_taken_back():
    room = format_1({"Ada": {"device": "new"}}, host="new", owner_places=[0])
    assert (room.host, room.shared.handovers) == ("new", (Handover(0, "Ada", is_in_doubt=True),))


def test_the_evening_its_podium_and_those_who_left_carry_over():
    members = {"Bo": {"gone": True, "tickets": 3, "feats": [2, 0, 1], "earlier_back_calls": 4}}
    room = format_1(members, earlier_games=2, podium=[0, 1, 2])
    totals = room.evening.totals[1]
    assert (room.shows_podium, room.evening.games, room.person(1).has_left) == (True, 2, True)
    assert (totals.tickets, totals.feats.rides, totals.feats.jackpots) == (3, 2, 1)
    assert totals.guesses == Tally(4, 0)


def test_the_first_release_had_one_total_for_each_player_and_no_faces():
    members = {
        name: {"earlier": 7, "hunches": 0, "good_hunches": 0} for name in ("Ada", "Bo", "Cy")
    }
    room = format_1(members, run=2, host="Bo")
    assert (room.phase, room.evening.games, room.host) == (Lobby(), 2, "Bo")
    assert room.evening.totals[0] == Totals(penalties=7)
    assert [person.face for person in room.people] == ["cat", "bear", "rabbit"]
