from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from ride_the_bus.engine.moves import CALLS, STOP
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms.errors import NotYours, Stale
from ride_the_bus.rooms.model import Evening, Tour
from ride_the_bus.rooms.people import hosting, roster
from ride_the_bus.rooms.play import back_seat, clock, dealing, seals, sides, turns
from tests.rooms.parties import (
    CRASH,
    ESCAPE,
    at_the_bus,
    called,
    deal,
    do,
    invited,
    lobby,
    next_played,
    play_until,
    side_taken,
    silent,
    totals,
)

GUESTS = ("Bo", "Cy", "Di")


def names(room, seats):
    return [room.person_at(seat).name for seat in seats]


def won(room):
    return {room.person(each).name: tickets for each, tickets in sides.winnings(room).items()}


def with_sides(**rules):
    """Ada rides, with Bo for her and the others against."""
    return side_taken(at_the_bus(*GUESTS, **rules), Bo="yes", Cy="no", Di="no")


def boarded(room):
    return play_until(deal(room), lambda room: room.game.stage.name == "bus")


def test_everyone_else_seals_a_side_and_all_are_shown_with_the_last():
    start = at_the_bus(*GUESTS)
    assert names(start, turns.awaited(start)) == ["Bo", "Cy", "Di"]
    assert not back_seat.passenger(start, "Bo")
    room = side_taken(side_taken(start, Bo="no", Cy="no"), Bo="yes")
    assert (room.playing.sides, names(room, turns.awaited(room))) == (None, ["Di"])
    room = side_taken(room, Di="no")
    assert room.playing.sides == {1: "yes", 2: "no", 3: "no"}
    assert names(room, turns.awaited(room)) == ["Ada"]
    assert room.game is start.game


def test_nobody_takes_a_side_for_another_on_their_own_ride_or_too_late():
    room = at_the_bus(*GUESTS)
    for device, seat in ("Ada", 0), ("Ada", 1), ("Bo", 2), ("stranger", 1), ("Bo", 99):
        with pytest.raises(NotYours):
            seals.seal_side(room, device, room.moment, seat, "yes", Random(1))
    with pytest.raises(Stale):
        side_taken(with_sides(), Cy="yes")
    with pytest.raises(Stale):
        seals.unseal(with_sides(), "Cy", room.moment, 2)


def test_it_takes_three_phones_and_somebody_to_ask():
    shared = roster.add_player(lobby("Bo"), "Bo", Player("Gran"))
    with_computer = roster.add_player(lobby("Bo"), "Ada", Player("Robo", "normal"))
    assert not any(boarded(room).step.is_taking_sides for room in (shared, with_computer))
    room = boarded(roster.add_player(with_computer, "Cy", Player("Cy")))
    assert {*names(room, turns.awaited(room)), room.person_at(room.game.turn).name} >= {"Ada", "Cy"}
    assert "Robo" not in names(room, seals.choosers(room))

    room = at_the_bus("Bo", "Cy", co_driver=True)
    assert not room.step.is_taking_sides, "The co-driver comes first."
    assert names(room, turns.awaited(invited(room, 1))) == ["Cy"]
    room = invited(hosting.hand_to_computer(room, "Cy", 2, "normal"), 1)
    assert (room.step.is_taking_sides, room.playing.sides) == (False, None)


def test_whoever_the_host_or_the_clock_passes_over_takes_no_side():
    room = side_taken(do(at_the_bus(*GUESTS), clock.set_clock, "Ada", 10), Bo="yes")
    by_host = clock.choose_for_them(silent(room, "Cy"), "Ada", room.moment, Random(1))
    assert names(by_host, turns.awaited(by_host)) == ["Di"]
    assert side_taken(by_host, Di="no").playing.sides == {1: "yes", 3: "no"}
    by_clock = do(room, clock.time_up, "Bo", room.moment, 10, Random(1), now=10)
    assert by_clock.playing.sides == {1: "yes"}
    assert (by_clock.moment, clock.seconds_left(by_clock, 10)) == (room.moment, 10)


def test_a_nudge_for_a_side_is_not_held_against_the_rider():
    room = at_the_bus("Bo", "Cy")
    room = clock.nudge(room, "Ada", room.moment)
    assert names(room, clock.overdue(room)) == ["Bo", "Cy"]
    assert clock.overdue(side_taken(room, Bo="no", Cy="no")) == ()


def test_someone_who_leaves_or_is_covered_is_not_waited_for():
    room = roster.remove_player(side_taken(at_the_bus(*GUESTS), Bo="yes", Cy="no"), "Cy", 2)
    assert names(room, turns.awaited(room)) == ["Di"]
    for last in roster.remove_player(room, "Di", 3), hosting.cover(room, "Ada", 3):
        assert turns.needs_nobody(last)
        assert turns.go_on(last, Random(1)).playing.sides == {1: "yes"}


def test_a_program_does_not_wait_and_its_card_ends_the_step():
    room = side_taken(at_the_bus(*GUESTS), Bo="yes")
    room = turns.play(room, "Ada", room.moment, CALLS["red"], Random(1))
    assert (room.step.is_taking_sides, room.playing.sides) == (False, {1: "yes"})


@pytest.mark.parametrize(
    ("rules", "ride", "tickets"),
    [
        ({}, ESCAPE, {"Ada": 2, "Bo": 2}),
        ({}, CRASH * 5, {"Cy": 1, "Di": 1}),
        ({"bus_limit": 8}, CRASH * 7 + ESCAPE, {"Ada": 2, "Bo": 1}),
        ({"bus_limit": None}, CRASH * 4 + ESCAPE, {"Ada": 2, "Bo": 2}),
        ({"bus_limit": None}, CRASH * 5 + ESCAPE, {"Cy": 1, "Di": 1}),
        ({"bus_limit": None}, CRASH * 5, {"Cy": 1, "Di": 1}),
        ({"bus_limit": None}, CRASH * 4, {}),
    ],
)
def test_the_right_side_is_paid_when_the_game_ends(rules, ride, tickets):
    """A ride that is not over after these cards is stopped there."""
    room = called(with_sides(**rules), ride[:-1])
    assert totals(room) == {}
    room = called(room, ride[-1])
    room = next_played(room, STOP, Random(1)) if room.in_play else room
    plain = totals(replace(room, phase=replace(room.playing, sides=None)))
    gained = {name: has[0] - plain[name][0] for name, has in totals(room).items()}
    assert won(room) == {name: count for name, count in gained.items() if count} == tickets
    assert totals(dealing.to_lobby(room, "Ada", room.moment)) == totals(room)


def test_sides_lapse_when_the_rider_leaves_or_the_game_is_ended_early():
    assert won(roster.remove_player(with_sides(), "Ada", 0)) == {}
    decided = called(with_sides(bus_limit=None), CRASH * 5)
    assert won(decided)
    assert totals(dealing.to_lobby(decided, "Ada", decided.moment)) == {}


def test_an_escape_pays_a_co_driver_who_is_still_aboard():
    room = side_taken(invited(at_the_bus(*GUESTS, co_driver=True), 1), Cy="no", Di="no")
    assert won(called(room, ESCAPE)) == {"Ada": 2, "Bo": 2}
    assert won(called(roster.remove_player(room, "Bo", 1), ESCAPE)) == {"Ada": 2}


def test_the_last_stop_of_a_tour_doubles_them():
    tour = Tour(3, make_rules()).after("played").after("played")
    room = replace(called(with_sides(), ESCAPE), evening=Evening(tour=tour))
    assert won(room) == {"Ada": 4, "Bo": 4}


def test_the_chance_is_the_solvers_and_a_long_shot_pays_double():
    party, short = make_rules(), make_rules("party", {"bus": "pictures", "bus_length": 3})
    assert sides.chance_of("yes", party) == 1 - (1 - Fraction(4432, 62475)) ** 5
    assert sides.chance_of("yes", make_rules("classic")) == sides.chance_of("yes", party)
    assert sides.chance_of("no", short) == (1 - Fraction(36 * 35 * 34, 52 * 51 * 50)) ** 5
    paid = [sides.tickets_for(side, rules) for rules in (party, short) for side in ("yes", "no")]
    assert paid == [2, 1, 1, 2]
