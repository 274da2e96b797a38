"""Whatever the commentary says over seeded evenings is checked against a plain recount."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import groupby, takewhile
from random import Random
from typing import NamedTuple, get_args

import pytest

from ride_the_bus.engine import events
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms.evening import remarks
from ride_the_bus.rooms.model import Room, Tour
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import back_seat, clock, dealing, seals, turns
from ride_the_bus.ui.game.pauses import present
from ride_the_bus.ui.words.commentary import LINES, commentary
from ride_the_bus.ui.words.isolates import as_plain_text
from tests.rooms.parties import called, dealt, lobby, next_played
from tests.ui.browsing import Browser

SHORT_BUS = {"bus": "pictures", "bus_length": 3, "bus_limit": 3}
GAMES = [
    make_rules("party", {"give": True, "bus_limit": 3}),
    make_rules("party", {"co_driver": True, **SHORT_BUS}),
    make_rules("bluff", {"opening": "deal", "hand_size": 3, "pyramid": 3, **SHORT_BUS}),
    make_rules("party", {"opening": "three", "bus": "higher-lower", "bus_length": 3}),
    make_rules("hop-off", {"trips": 10, "edge": "either"}),
]
SEEDS = range(12)


class Screen(NamedTuple):
    room: Room
    earlier: tuple[Room, ...]
    """The room at the end of each earlier game of the evening."""
    remark: remarks.Remark
    line: str


def one_tap(room, rng):
    shown = present(room)
    if shown.paused:
        return (turns.move_on if shown.ends_pause_with == "on" else turns.open_showdown)(room)
    if turns.needs_nobody(room):
        return turns.go_on(room, rng)
    adviser = rng.choice(room.phones)
    if back_seat.passenger(room, adviser) and rng.random() < 0.2:
        return back_seat.guess(room, adviser, room.moment, room.game.ask.calls[0])
    if room.step.is_taking_sides:
        seat, side = rng.choice(turns.awaited(room)), rng.choice(["yes", "no"])
        return seals.seal_side(room, room.person_at(seat).device, room.moment, seat, side, rng)
    if not room.game.choosers:
        return next_played(room, rng.choice(room.game.moves), rng)
    if room.rules.game == "hop-off":
        room = clock.nudge(room, "Ada", room.moment)
        return clock.choose_for_them(room, "Ada", room.moment, rng)
    seat = turns.awaited(room)[0]
    move, part = (
        rng.choice(seals.next_choice(room, seat).moves),
        len(seals.seal_of(room, seat).moves),
    )
    return seals.seal(room, room.person_at(seat).device, room.moment, seat, part, move, rng)


@cache
def evening(seed):
    """What the table view says on every screen of six games, and between them."""
    rng, screens, earlier = Random(seed), [], ()
    room = lobby("Bo", "Cy", "Di")
    if seed % 3 == 0:
        room = roster.add_player(room, "Ada", Player("Robo", "normal"))
    for rules in rng.choices(GAMES, k=6):
        room = dealing.set_at_once(dealing.set_rules(room, "Ada", rules), "Ada", seed % 2 == 0)
        room = dealing.deal(dealing.shuffle_seats(room, "Ada", rng), "Ada", room.moment, rng)
        while (shown := present(room)).paused or room.in_play:
            screens.append(Screen(room, earlier, shown.remark(), shown.commentary()))
            room = one_tap(room, rng)
        earlier, room = (*earlier, room), dealing.to_lobby(room, "Ada", room.moment)
        screens += [Screen(room, earlier, each, "") for each in remarks.between_games(room)]
    return screens


def happened(room, kind):
    return [each for entry in room.game.log() for each in entry.events if isinstance(each, kind)]


def riders(room):
    seats = [each.seat for each in happened(room, events.Boarded)]
    return [room.seats[at] for at in seats + [each.to for each in happened(room, events.Invited)]]


def has_escaped(room):
    return any(each.ending == "escaped" for each in happened(room, events.Ended))


def leader(room):
    (first, most), (_second, next_most) = Counter(
        {each: totals.tickets for each, totals in room.evening.totals.items()} or {0: 0, 1: 0}
    ).most_common(2)
    return (first, most - next_most) if most > next_most else (None, 0)


def recounted(room, earlier, topic, who, other):
    """The figure that this remark has to have, or None if it is not true. Some have 0 for none."""
    games = [*earlier, room] if room.game else earlier

    def all_by(kind, role):
        found = ((game, each) for game in games for each in happened(game, kind))
        return [each for game, each in found if game.seats[getattr(each, role)] == who]

    def run_of(verdict, verdicts):
        return len(list(takewhile(lambda right: right == verdict, reversed(verdicts))))

    cards = [each for each in all_by(events.Called, "seat") if not each.redrawn]
    calls = [each.right for each in cards if each.call != "flip"]
    rides = [game for game in games if who in riders(game)]
    escapes = sum(map(has_escaped, rides))
    buses = sum(bool(riders(game)) for game in earlier)
    bets = [(game.playing.sides or {}, has_escaped(game)) for game in earlier]
    own_bets = [(taken[who] == "yes") == escaped for taken, escaped in bets if who in taken]
    taken = (room.playing and room.playing.sides) or {}
    side = "no" if topic.endswith("against") else "yes"
    camp = [each for each in taken if taken[each] == side]
    match topic:
        case "lucky-run":
            return run_of(True, calls)
        case "unlucky-run":
            return run_of(False, calls)
        case "run-of-misses-ends" if calls[-1]:
            return run_of(False, calls[:-1])
        case "near-miss":
            return sum(each.stops_left == 1 and not each.right for each in cards)
        case "jackpot-again":
            return sum(it.stage == "trips" and it.right and len(it.cards) == 4 for it in cards)
        case "payback":
            gifts = [
                (g.seats[it.seat], g.seats[it.to]) for g in games for it in happened(g, events.Gave)
            ]
            return 0 if (who, other) in gifts[gifts.index((other, who)) :] else None
        case "spots-bluffs":
            return sum(each.caught for each in all_by(events.Answered, "seat"))
        case "caught-again":
            return sum(each.caught for each in all_by(events.Answered, "claimer"))
        case "rides-again" if who in riders(room):
            return len(rides)
        case "first-ride" if rides == [room]:
            return buses
        case "escapes-again" if has_escaped(room):
            return escapes
        case "first-escape" if has_escaped(room) and escapes == 1:
            return len(rides)
        case "all-for" | "all-against" if camp == list(taken) and who == riders(room)[0]:
            return len(camp)
        case "alone-for" | "alone-against" if camp == [who] and other == riders(room)[0]:
            return 0
        case "sure-side-for" | "sure-side-against" if who in camp and all(own_bets):
            return len(own_bets)
        case "always-right" if all(own_bets):
            return len(own_bets)
        case "always-against" if all(game.playing.sides.get(other) == "no" for game in rides):
            return len(rides)
        case "always-rode" if len(rides) == buses:
            return buses
        case "never-rode" if not rides:
            return buses
        case "good-advice":
            tallies = [
                g.playing.guess_tallies[who] for g in earlier if who in g.playing.guess_tallies
            ]
            return (
                sum(it.made for it in tallies)
                if all(it.made == it.right for it in tallies)
                else None
            )
        case "lead-lost" if (leader(earlier[-1])[0], leader(room)[0]) == (other, who):
            return 0
        case "leads" if leader(room)[0] == who:
            return leader(room)[1]
    return None


@pytest.mark.parametrize("seed", SEEDS)
def test_every_remark_is_true(seed):
    for room, earlier, remark, _line in evening(seed):
        if remark:
            topic, who, figure, other = remark
            assert figure == recounted(room, earlier, topic, who, other), remark
            assert figure >= 2 or "{count}" not in LINES[topic]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_topic_comes_twice_in_a_game_and_most_screens_are_silent(seed):
    in_games = [screen for screen in evening(seed) if screen.room.game]
    for _number, game in groupby(in_games, key=lambda screen: screen.room.number):
        topics = [remark.topic for remark, _ in groupby(each.remark for each in game) if remark]
        assert len(topics) == len(set(topics))
    assert sum(bool(screen.line) for screen in in_games) < len(in_games) / 2


def test_the_evenings_bring_up_every_topic():
    said = {screen.remark.topic for seed in SEEDS for screen in evening(seed) if screen.remark}
    assert said == set(LINES) == set(get_args(remarks.Topic))


def test_neither_the_rider_nor_a_side_is_told_early():
    screens = [each for seed in SEEDS for each in evening(seed) if each.room.game]
    lingering = [it for it in screens if riders(it.room) and present(it.room).stage.name != "bus"]
    assert any(present(each.room).ends_pause_with == "showdown" for each in lingering)
    assert not {it.remark.topic for it in lingering if it.remark} & {"rides-again", "first-ride"}
    choosing = [it for it in screens if present(it.room).takes_sides]
    for _number, step in groupby(choosing, key=lambda it: (it.room.number, id(it.earlier))):
        assert len({screen.line for screen in step}) == 1


def test_the_table_view_shows_the_line_and_phones_do_not():
    room = called(dealt("Bo"), "----")
    line = "The deck has said no to Ada 4 times in a row."
    phone = Browser({room.id: room}, "Ada")
    assert line in phone.get(f"/play/{room.id}/table").document.text
    assert line not in phone.get(f"/play/{room.id}").document.text


def test_a_tours_map_remembers_and_the_next_stop_opens_with_something_else():
    room = next(each.room for each in evening(1) if each.remark and not each.room.game)
    room = replace(room, evening=replace(room.evening, tour=Tour(3, make_rules())))
    line = commentary(remarks.between_games(room)[0], room)
    television = Browser({room.id: room}, "Ada").get(f"/play/{room.id}/table")
    assert "Stop 1 of 3" in television.document.text
    assert as_plain_text(line) in television.document.text
    assert as_plain_text(line) not in television.press(do="ride-on").document.text


def test_a_solo_ride_has_no_commentary():
    room = called(dealt(), "+++-" * 2)
    assert not present(room).commentary()
