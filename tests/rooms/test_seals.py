"""Everyone at once, and what is done about a slow player."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ride_the_bus.engine.moves import BELIEVE, CALLS, DOUBT, STOP, Move
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.record import replay, write_record
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms.codec import read_room, write_room
from ride_the_bus.rooms.errors import NotYours, Stale
from ride_the_bus.rooms.people import hosting, roster
from ride_the_bus.rooms.play import clock, dealing, seals, turns
from tests.games import any_rules, played
from tests.rooms.parties import deal, dealt, do, heard, lobby, side_taken, silent, with_game

THREE = ("Ada", "Bo", "Cy")
RED, BLACK = CALLS["red"], CALLS["black"]


def at_once(log="", **rules):
    game = played(log, players=THREE, order="together", **rules)
    return with_game(dealt("Bo", "Cy", order="together"), game)


def seal(room, seat, move, part=0, rng=None):
    device = room.person_at(seat).device
    return seals.seal(room, device, room.moment, seat, part, move, rng or Random(1))


def moves(room):
    return [entry.move for entry in room.game.log()]


def test_no_card_is_drawn_until_the_last_seal_and_a_seal_can_be_changed():
    room = seal(seal(seal(at_once(), 2, RED), 0, RED), 2, BLACK)
    assert (room.game.version, seals.unsealed(room)) == (0, (1,))
    room = seal(room, 1, RED)
    assert (moves(room), room.step.seals) == ([RED, RED, BLACK], ())


def test_a_late_or_repeated_seal_changes_nothing():
    room = seal(at_once(), 0, RED)
    with pytest.raises(Stale):
        seal(room, 0, RED)
    with pytest.raises(Stale):
        seals.seal(seal(seal(room, 1, RED), 2, RED), "Ada", room.moment, 0, 0, BLACK, Random(1))


def test_nobody_seals_or_unseals_another_seat():
    room = seal(at_once(), 1, RED)
    with pytest.raises(NotYours):
        seals.seal(room, "Ada", room.moment, 1, 0, BLACK, Random(1))
    with pytest.raises(NotYours):
        seals.unseal(room, "Ada", room.moment, 1)


GIVING = "red:2H red:3H red:4C give:1 give:0 higher:9H higher:9D lower:KD"


def test_a_seal_holds_every_part_of_a_split_and_a_part_sent_twice_counts_once():
    one_to_cy = Move("give", 2, amount=1)
    room = seal(at_once(GIVING, give=True), 0, one_to_cy)
    with pytest.raises(Stale):
        seal(room, 0, one_to_cy)
    room = seal(seal(room, 1, Move("give", 0)), 0, Move("give", 1), part=1)
    assert moves(room)[-3:] == [one_to_cy, Move("give", 1), Move("give", 0)]


def test_a_seal_that_a_leave_made_illegal_is_asked_for_again_and_a_leaver_is_not_waited_for():
    room = roster.remove_player(seal(at_once(GIVING, give=True), 0, Move("give", 2)), "Cy", 2)
    assert seals.unsealed(room) == (0, 1)
    room = roster.remove_player(seal(seal(at_once(), 0, RED), 1, RED), "Cy", 2)
    assert turns.needs_nobody(room)
    assert moves(turns.go_on(room, Random(1)))[1:] == [RED, RED]


def test_a_redrawn_card_repeats_the_sealed_call():
    class Stacked(Random):
        cards = iter(["2D", "KS", "QS", "JS"])

        def choice(self, candidates):
            wanted = next(self.cards)
            return next(card for card in candidates if str(card) == wanted)

    room = at_once("red:2H red:3H red:4H", tie="redraw")
    for seat, call in enumerate(("higher", "lower", "lower")):
        room = seal(room, seat, CALLS[call], rng=Stacked())
    assert [move.name for move in moves(room)[3:]] == ["higher", "higher", "lower", "lower"]


def test_seals_and_the_clock_are_stored():
    room = seal(at_once(GIVING, give=True), 0, Move("give", 2, amount=1))
    room = do(room, clock.set_clock, "Ada", 20, now=1000)
    assert read_room(json.loads(json.dumps(write_room(room))), 0, room.game) == room


def test_the_host_has_best_play_choose_for_the_slow_and_keeps_what_was_sealed():
    room = seal(at_once("red:2H red:KH red:3H"), 0, CALLS["lower"])
    room = clock.nudge(room, "Ada", room.moment)
    with pytest.raises(NotYours):
        clock.choose_for_them(room, "Bo", room.moment, Random(1))
    room = clock.choose_for_them(room, "Ada", room.moment, Random(1))
    assert [move.name for move in moves(room)[3:]] == ["lower", "lower", "higher"]
    assert [room.played_for(position) for position in (3, 4, 5)] == [None, "host", "host"]


@pytest.mark.parametrize("room", [at_once(), dealt("Bo")], ids=["at once", "in turns"])
def test_the_host_chooses_for_nobody_who_is_still_thinking(room):
    with pytest.raises(Stale):
        clock.choose_for_them(room, "Ada", room.moment, Random(1))


def test_the_host_chooses_only_for_the_phone_that_is_offline():
    room = silent(at_once(), "Bo")
    assert seals.unsealed(clock.choose_for_them(room, "Ada", room.moment, Random(1))) == (0, 2)


def with_clock(room):
    return do(room, clock.set_clock, "Ada", 20, now=1000)


def test_the_clock_stands_still_while_no_phone_is_heard_and_then_gives_the_full_time():
    room = silent(with_clock(at_once()), *THREE, now=1005)
    assert clock.seconds_left(room, 2000) is None
    assert clock.seconds_left(heard(room, "Cy", now=2000), 2000) == 20


def test_the_host_pauses_the_clock_and_an_outage_starts_it_afresh():
    room = with_clock(at_once())
    paused = do(room, clock.set_paused, "Ada", True, now=1005)
    assert clock.seconds_left(paused, 2000) is None
    assert clock.seconds_left(do(paused, clock.set_paused, "Ada", False, now=2000), 2000) == 20
    assert clock.seconds_left(do(room, clock.restart, now=2000), 2000) == 20


def test_each_player_on_a_shared_phone_gets_the_full_time():
    room = roster.add_player(lobby("Bo", order="together"), "Bo", Player("Gran"))
    room = with_clock(deal(room))
    late = do(room, clock.time_up, "Bo", room.moment, 1020, Random(1), now=1020)
    assert (seals.unsealed(late), clock.seconds_left(late, 1020)) == ((2,), 20)
    assert clock.seconds_left(do(room, seal, 1, RED, now=1019), 1019) == 20


@pytest.mark.parametrize("room", [at_once(), dealt("Bo")], ids=["at once", "in turns"])
def test_the_clock_chooses_only_once_it_has_run_out_and_then_starts_again(room):
    assert clock.seconds_left(room, 1000) is None
    room = do(room, clock.set_clock, "Ada", 20, now=1000)
    with pytest.raises(Stale):
        clock.time_up(room, "Bo", room.moment, 1019.5, Random(1))
    after = do(room, clock.time_up, "Bo", room.moment, 1020, Random(1), now=1020)
    assert after.played_for(0) == "clock"
    assert clock.seconds_left(after, 1025) == 15


def test_three_phones_play_at_once_unless_the_host_chose():
    room = dealing.open_lobby(make_rules(), [Player("Ada")], "Ada", Random(1))
    room = roster.add_player(roster.add_player(room, "Bo", Player("Bo")), "Bo", Player("Gran"))
    assert room.rules.order == "players"
    room = roster.add_player(room, "Cy", Player("Cy"))
    assert deal(room).game.rules.order == "together"
    assert dealing.set_at_once(room, "Ada", False).rules.order == "players"
    in_rounds = dealing.set_rules(room, "Ada", make_rules("party", {"order": "rounds"}))
    assert in_rounds.rules.order == "rounds"


@given(any_rules(), st.integers())
def test_any_game_played_by_seals_ends_in_a_record_that_replays(rules, seed):
    rng = Random(seed)
    room = dealing.set_at_once(
        dealing.set_rules(lobby("Bo", "Cy", "Di"), "Ada", rules), "Ada", True
    )
    room = deal(roster.add_player(room, "Ada", Player("Robo", "hard")))
    while room.in_play:
        slow, luck = seals.unsealed(room), rng.random()
        if turns.needs_nobody(room):
            room = turns.go_on(room, rng)
        elif luck < 0.02 and slow and slow[-1]:
            room = roster.remove_player(room, "Ada", room.seats[slow[-1]])
        elif luck < 0.04 and slow and slow[-1]:
            room = hosting.hand_to_computer(room, "Ada", room.seats[slow[-1]], "easy")
        elif luck < 0.1 or not slow:
            room = with_clock(room)
            hurried = clock.time_up(room, "Ada", room.moment, 2000, rng)
            room = turns.play_entry(room, STOP, None, rng) if STOP in room.game.moves else hurried
        elif room.step.is_taking_sides:
            room = side_taken(room, **{room.person_at(rng.choice(slow)).name: "yes"})
        else:
            choice = seals.next_choice(room, seat := rng.choice(slow))
            move = rng.choice(choice.moves)
            move = move._replace(amount=1) if move.name == "give" and choice.gift else move
            room = seal(room, seat, move, len(seals.seal_of(room, seat).moves), rng)
    assert replay(write_record(room.game)).table == room.game.table


@pytest.mark.parametrize(("leaver", "answers"), [(1, [DOUBT]), (2, [DOUBT, BELIEVE])])
def test_answers_are_asked_for_again_when_one_of_their_claims_lapses(leaver, answers):
    calls = "red:2H red:3H red:4H higher:KC higher:QC higher:JC inside:8D inside:9D inside:7D"
    log = f"{calls} spades:5S spades:6S spades:7S flip:AD give:{3 - leaver} give:0 give:0"
    room = with_game(dealt("Bo", "Cy"), played(log, "bluff", THREE))
    for part, answer in enumerate(answers):
        room = seal(room, 0, answer, part)
    assert roster.remove_player(room, "Ada", leaver).step.seals == ()
