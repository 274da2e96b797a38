"""A tour's stops, its tickets, and the ways in which it ends."""

import json
from random import Random

import pytest

from ride_the_bus.engine.errors import BadInput, IllegalMove
from ride_the_bus.engine.moves import BANK
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import PRESETS, make_rules
from ride_the_bus.rooms.codec import read_room, write_room
from ride_the_bus.rooms.errors import NotYours, Stale
from ride_the_bus.rooms.evening import standings, tour
from ride_the_bus.rooms.model import Lobby
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import dealing
from tests.rooms.parties import do, lobby, next_played, play_until

SHORT = ["all-aboard", "quick-bluff", "hop-off"]
ROUTES = {
    3: SHORT,
    5: [*SHORT, "two-up-front", "last-bus"],
    7: [*SHORT, "give-and-take", "two-up-front", "gauntlet", "last-bus"],
}


def by_host(room, command, *arguments):
    return do(room, command, room.host, room.moment, *arguments)


def started(room=None, length=3):
    return by_host(room or lobby("Ben", "Cleo"), tour.start, length, Random(1))


def played(room):
    return by_host(play_until(room), dealing.to_lobby)


def ride_on(room):
    return by_host(room, tour.ride_on, room.tour.number, Random(1))


def skipped(room):
    return by_host(room, tour.skip, room.tour.number)


def planned(room):
    return {stop.name: room.rules_at(room.tour, stop) for stop in room.tour.stops}


def tickets(room):
    return {person: totals.tickets for person, totals in standings.so_far(room).totals.items()}


@pytest.mark.parametrize("length", ROUTES)
def test_a_tour_plays_its_stops_doubles_the_last_and_ends_on_the_podium(length):
    room, route, recount = started(lobby("Ben"), length), [], {0: 0, 1: 0}
    while room.tour:
        room = play_until(room if room.game else ride_on(room))
        route.append(room.tour.stop.name)
        scores = [player.score for player in room.game.players]
        best = max(scores) if room.rules.game == "hop-off" else min(scores)
        if scores[0] != scores[1]:
            recount[scores.index(best)] += 2 if len(route) == length else 1
        assert tickets(room) == recount
        room = by_host(room, dealing.to_lobby)
        assert read_room(json.loads(json.dumps(write_room(room))), 0, None) == room
    assert route == ROUTES[length]
    assert (room.shows_podium, room.evening.games, tickets(room)) == (True, length, recount)


def test_the_last_stop_pays_two_tickets_for_each_player_beaten():
    room = skipped(played(started()))
    before, room, rng = tickets(room), ride_on(room), Random(5)
    while room.in_play:
        room = next_played(room, BANK if BANK in room.game.moves else room.game.moves[0], rng)
    scores = [player.score for player in room.game.players]
    won = {seat: 2 * sum(other < score for other in scores) for seat, score in enumerate(scores)}
    assert any(won.values())
    assert tickets(room) == {seat: before[seat] + won[seat] for seat in won}


def test_every_stop_takes_the_close_calls_and_the_unit_of_the_game_that_was_selected():
    room = started(lobby("Ben", game="bussen", aces="low", unit="points"), 7)
    room = dealing.set_rules(room, "Ada", make_rules("party"))
    for rules in planned(room).values():
        assert (rules.aces, rules.tie, rules.edge, rules.unit) == ("low", "same", "same", "points")
        assert rules.fourth == "suit"


@pytest.mark.parametrize("game", PRESETS)
def test_a_tour_counts_in_sips_only_if_the_selected_game_does(game):
    units = {rules.unit for rules in planned(started(lobby("Ben", game=game), 7)).values()}
    assert ("sips" in units) == (game not in ("family", "hop-off", "classic"))


@pytest.mark.parametrize(
    ("at_once", "guests", "is_together"), [(True, 1, True), (False, 3, False), (None, 2, True)]
)
def test_stops_are_played_at_the_pace_of_the_room(at_once, guests, is_together):
    room = dealing.set_at_once(lobby(*["Ben", "Cleo", "Dev"][:guests]), "Ada", at_once)
    assert {r.order == "together" for r in planned(started(room, 7)).values()} == {is_together}


def test_hands_are_hidden_unless_two_people_share_a_phone():
    room = played(started(roster.add_player(lobby(), "Ada", Player("Bot", "normal"))))
    assert ride_on(room).rules.hands == "hidden"
    assert ride_on(roster.add_player(room, "Ada", Player("Ben"))).rules.hands == "open"


def test_a_tour_starts_a_new_evening():
    room = started(played(started()), 5)
    assert (room.evening.games, tickets(room), room.tour.number) == (0, {}, 1)


def test_a_tour_needs_two_players_a_known_length_and_the_host():
    with pytest.raises(IllegalMove, match="two players"):
        started(lobby())
    with pytest.raises(BadInput, match="3, 5 or 7"):
        started(length=4)
    room = played(started(lobby("Ben")))
    with pytest.raises(IllegalMove, match="two players"):
        ride_on(roster.remove_player(room, "Ben", 1))
    for command, *more in [(tour.end,), (tour.skip, 2), (tour.start, 3, Random(1))]:
        with pytest.raises(NotYours):
            command(room, "Ben", room.moment, *more)


def test_a_stop_that_is_abandoned_or_ended_early_is_offered_again():
    room = ride_on(played(started(lobby("Ben"))))
    for unfinished in (room, do(room, roster.remove_player, "Ben", 1)):
        after = by_host(unfinished, dealing.to_lobby)
        assert (after.tour.stop.name, after.evening.games) == ("quick-bluff", 1)


def test_skipping_the_last_stop_doubles_nothing():
    room = played(ride_on(played(started())))
    after = skipped(room)
    assert (after.shows_podium, after.tour, tickets(after)) == (True, None, tickets(room))


def test_a_second_tap_skips_no_second_stop_and_a_dealt_stop_cannot_be_skipped():
    room = skipped(played(started(length=5)))
    assert room.tour.visits == ("played", "skipped")
    for late, number in [(room, 2), (ride_on(room), 3), (by_host(room, tour.end), 3)]:
        with pytest.raises(Stale):
            by_host(late, tour.skip, number)
        with pytest.raises(Stale):
            by_host(late, tour.ride_on, number, Random(1))


def test_ending_a_tour_keeps_what_was_played():
    finished = play_until(started())
    after = by_host(finished, tour.end)
    assert (after.shows_podium, after.tour, tickets(after)) == (True, None, tickets(finished))
    too_early = by_host(started(), tour.end)
    assert (too_early.phase, too_early.tour) == (Lobby(), None)


def test_a_new_evening_after_the_last_stop_has_no_podium():
    room = play_until(ride_on(skipped(played(started()))))
    assert by_host(room, dealing.new_evening).phase == Lobby()
