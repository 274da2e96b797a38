"""Which cards get a beat and which events a moment, and that neither gives a card away."""

from itertools import islice
from random import Random

import pytest

from benchmarks.tapping import dealt, steps
from ride_the_bus.engine.events import Showdown
from ride_the_bus.engine.moves import Move
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.rules import PRESETS
from ride_the_bus.rooms.play import seals, turns
from ride_the_bus.ui.game.pauses import present
from ride_the_bus.ui.words.isolates import as_plain_text
from tests.games import played
from tests.ui.scenes import TWO_HANDS, table, until

ADA_RIDES = "red:2S higher:KC inside:8D spades:5S red:3H higher:QC inside:9D spades:6S"
SET = "red:2H higher:KC inside:8D"


def shown_after(log, **setup):
    return present(table(played(log, **setup)))


@pytest.mark.parametrize(
    ("log", "game", "stakes"),
    [
        ("red:2H", "party", None),
        ("red:2H higher:KC", "party", None),
        ("red:2H lower:KC", "party", None),  # It cannot win, so there is nothing to wait for.
        ("red:3H lower:KC", "party", "A long shot · ~8%"),
        (f"{ADA_RIDES} red:4H higher:JC inside:7D hearts:9S", "party", "One stop from home"),
        (f"{SET} hearts:9S", "hop-off", "For the jackpot"),
        (f"{TWO_HANDS} flip:4C", "party", None),
        (f"{TWO_HANDS} flip:4C flip:JD", "party", "Who rides?"),
    ],
)
def test_only_a_card_with_high_stakes_gets_a_beat(log, game, stakes):
    suspense = shown_after(log, game=game).suspense
    if stakes:
        assert suspense.beat.stakes.startswith(stakes)
        assert suspense.hold == 1400
    else:
        assert (suspense.beat, suspense.hold) == (None, 0)


@pytest.mark.parametrize(
    ("log", "game", "call"),
    [
        ("red:3H", "party", "lower"),
        ("red:3H", "party", "higher"),
        (f"{ADA_RIDES} red:4H higher:JC inside:7D", "party", "hearts"),
        (SET, "hop-off", "hearts"),
        (f"{TWO_HANDS} flip:4C", "party", "flip"),
    ],
)
def test_the_wait_and_its_words_are_the_same_whichever_card_comes(log, game, call):
    before = played(log, game=game)
    games = [apply(before, Move(call), Random(seed).choice) for seed in range(60)]
    assert len({game.last.card for game in games}) > 20
    assert len({repr(present(table(game)).suspense) for game in games}) == 1


def test_a_line_turns_in_the_same_order_whichever_cards_come():
    lobby = dealt("party", "at-once", 8, Random(1))
    [room] = (room for room, _ in steps(lobby, Random(1)) if room.game.version == 16)

    def suspense_with(rng):
        sealed = room
        for seat in room.game.choosers:
            device, call = room.person_at(seat).device, Move("inside")
            sealed = seals.seal(sealed, device, room.moment, seat, 0, call, rng)
        return present(sealed)

    reveals = [suspense_with(Random(seed)) for seed in range(30)]
    assert len({repr(shown.suspense) for shown in reveals}) == 1
    turns, calls = reveals[0].suspense.turns, reveals[0].calls_made
    hopeful = [seat for seat in calls if calls[seat].odds.wins]
    assert max(turns, key=turns.get) == min(reversed(hopeful), key=lambda s: calls[s].odds.percent)


@pytest.mark.parametrize("game", PRESETS)
def test_a_full_room_never_waits_long_for_a_card(game):
    rng, longest = Random(2), 0
    room = dealt(game, "at-once", 16, rng)
    for now, _ in islice(steps(room, rng), 7):
        suspense = present(now).suspense
        longest = max(longest, suspense.hold)
        assert max(suspense.turns.values(), default=0) <= (
            2800 if len(suspense.turns) > 1 else 1500
        )
        assert suspense.rest == 0, "The table view waits for every card."
    assert longest or game == "family"


@pytest.mark.parametrize(
    ("log", "game", "kind", "title"),
    [
        ("red:2H", "party", None, None),
        (ADA_RIDES, "party", "rides", "Ada rides the bus"),
        (f"{ADA_RIDES} red:4S", "party", "crash", "Crash!"),
        (f"{ADA_RIDES} red:4H higher:JC inside:7D hearts:9H", "party", "escaped", "Ada"),
        (f"{ADA_RIDES} red:4S red:7S red:8S red:9S red:10S", "party", "let-off", "Ada"),
        (f"{SET} hearts:9H", "hop-off", "jackpot", "Jackpot"),
        (f"{SET} hearts:9S red:3H higher:QC inside:9D", "family", None, None),
        (f"{SET} hearts:9S red:3H higher:QC inside:9D clubs:2C", "family", "lead", "Bo takes"),
    ],
)
def test_an_event_names_its_moment(log, game, kind, title):
    light = shown_after(log, game=game).spotlight
    assert (light and light.kind) == kind
    assert not light or title in as_plain_text(light.title)


def test_someone_leaving_stages_nothing_a_second_time():
    crash = f"{ADA_RIDES} red:5H higher:AC inside:10D clubs:7C red:4H higher:JC inside:7D hearts:9S"
    players = "Ada", "Bo", "Cy"
    before, after = (shown_after(log, players=players) for log in (crash, f"{crash} leave:2"))
    assert (before.spotlight.kind, before.suspense.hold) == ("crash", 1400)
    assert after.verdict() == before.verdict()
    assert (after.spotlight, after.suspense.hold) == (None, 0)


@pytest.mark.parametrize("game", ["party", "hop-off", "busfahrer"])
def test_a_phone_with_no_next_question_waits_for_the_last_card(game):
    rng = Random(3)
    rooms = [room for room, _ in islice(steps(dealt(game, "at-once", 4, rng), rng), 12)]
    phones = [present(room, seat) for room in rooms for seat in range(4)]
    assert any(shown.suspense.rest for shown in phones if shown.choice)
    assert not any(shown.suspense.rest for shown in phones if not shown.choice)


def test_who_rides_in_bluff_has_its_moment_after_the_showdown():
    room = until(lambda game: game.stage.name == "bus" and is_showdown(game), "bluff").room
    assert present(room).spotlight is None
    assert present(turns.move_on(room)).spotlight.kind == "rides"


def is_showdown(game):
    return Showdown() in game.last.events


def test_on_a_long_ride_only_a_late_crash_has_a_moment():
    six = " ".join(f"red:{rank}S" for rank in (4, 7, 8, 9, 10, "J"))
    early, late = six, f"{six} red:4H higher:JC inside:2D"
    kinds = [shown_after(f"{ADA_RIDES} {log}", bus_limit=8).spotlight for log in (early, late)]
    assert [light and light.kind for light in kinds] == [None, "crash"]


def test_faces_take_the_news():
    assert [look.split()[1:] for look in shown_after("red:2H").looks] == [["happy"], []]
    assert [look.split()[1:] for look in shown_after("red:2S").looks] == [["sad"], []]


def test_a_phone_in_a_crowd_draws_a_few_seats_and_the_table_view_all():
    room = dealt("family", "in-turns", 16, Random(1))
    shown = present(room)
    assert shown.cards(is_cramped=True).count('class="coach"') == 4
    assert shown.cards(is_cramped=False).count('class="coach"') == 16
