from random import Random

import pytest

from ride_the_bus.engine.errors import IllegalMove
from ride_the_bus.engine.moves import CALLS
from ride_the_bus.rooms.errors import NotYours, Stale
from ride_the_bus.rooms.model import Moment, Tally
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import back_seat, turns
from tests.rooms.parties import deal, dealt, play_until


def guessed(room, **calls):
    for who, call in calls.items():
        room = back_seat.guess(room, who, room.moment, call)
    return room


def test_the_callers_card_settles_every_call_and_nothing_else_changes():
    room = dealt("Bo", "Cy")
    plain, after = (
        turns.play(each, "Ada", each.moment, CALLS["red"], Random(1))
        for each in (room, guessed(room, Bo="red", Cy="black"))
    )
    is_red = after.game.last.card.colour == "red"
    assert after.game == plain.game
    assert after.playing.last_guesses == {1: "red", 2: "black"}
    assert after.playing.guess_tallies == {1: Tally(1, is_red), 2: Tally(1, not is_red)}
    assert deal(play_until(after)).evening.totals[1].guesses == Tally(1, is_red)
    assert deal(after).evening.totals == {}, "It was ended early."


def test_only_a_seated_player_who_waits_on_a_real_call_has_a_back_seat():
    room = dealt("Bo")
    for who, call, refusal in (
        ("Ada", "red", NotYours),
        ("x", "red", NotYours),
        ("Bo", "", IllegalMove),
    ):
        with pytest.raises(refusal):
            back_seat.guess(room, who, room.moment, call)
    with pytest.raises(Stale):
        back_seat.guess(room, "Bo", Moment(1, 1), "red")
    assert not back_seat.passenger(dealt("Bo", order="together"), "Bo")
    for game, stage in (("classic", "pyramid"), ("bussen", "bus")):
        room = play_until(dealt("Bo", game=game), lambda r, at=stage: r.game.stage.name == at)
        assert not any(back_seat.passenger(room, who) for who in ("Ada", "Bo"))


def test_a_call_lapses_when_no_card_settles_it():
    room = roster.remove_player(guessed(dealt("Bo", "Cy"), Bo="red"), "Ada", 0)
    assert room.step.guesses == room.playing.guess_tallies == {}
