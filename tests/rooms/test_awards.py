"""Every award is checked against the evening's records, by a count that uses none of the engine."""

import json
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from random import Random
from typing import get_args

import pytest

from ride_the_bus.analysis.computers import next_move
from ride_the_bus.analysis.feats import Feats, feats_in
from ride_the_bus.engine.errors import IllegalMove
from ride_the_bus.engine.play import apply
from ride_the_bus.engine.record import write_record
from ride_the_bus.engine.rules import make_rules
from ride_the_bus.rooms.codec import read_room, write_room
from ride_the_bus.rooms.errors import NotYours
from ride_the_bus.rooms.evening import standings
from ride_the_bus.rooms.evening.awards import Kind, awards
from ride_the_bus.rooms.evening.mentions import mentions
from ride_the_bus.rooms.model import Computer, Person, Phone, Tally, Totals
from ride_the_bus.rooms.people import hosting, roster
from ride_the_bus.rooms.play import back_seat, dealing, turns
from ride_the_bus.ui.words.awards import citation, mention_line
from tests.rooms.parties import deal, dealt, lobby, play_until, totals, with_game

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "HDCS"]
CALLS = {"red", "black", "higher", "lower", "inside", "outside"}
CALLS |= {"hearts", "diamonds", "clubs", "spades"}
GAMES = ("party", "classic", "bluff", "hop-off", "bluff")
SEEDS = range(12)
EARNED_FROM = {
    "jackpot": 1,
    "escape": 1,
    "boldest": 19,
    "liar": 2,
    "inspector": 2,
    "season-ticket": 2,
    "streak": 6,
    "generous": 10,
    "unluckiest": 80,
}


def is_right(call, held, card):
    """With aces high, a tie lost and an edge card outside, as in all these games."""
    new, old = RANKS.index(card[0]), [RANKS.index(each[0]) for each in held]
    if call in ("red", "black"):
        return (card[1] in "HD") == (call == "red")
    if call in ("higher", "lower"):
        return new > old[0] if call == "higher" else new < old[0]
    if call in ("inside", "outside"):
        return (min(old) < new < max(old)) == (call == "inside")
    return card[1] == call[0].upper()


class Count:
    """One game's figures by award and seat, from who moved, what they said and what was turned."""

    def __init__(self, preset, moves):
        self.sums, self.odds = Counter(), defaultdict(list)
        self.preset, self.claims, self.pyramid, self.crashes = preset, [], [], 0
        self.hands, self.sets, self.answers = (defaultdict(list) for _ in range(3))
        self.verdicts = defaultdict(str)
        for seat, entry in moves:
            card = entry.get("card", "").replace("10", "T")
            if entry["move"] in CALLS:
                self.call(seat, entry["move"], card)
            else:
                self.other(seat, entry, card)

    def call(self, seat, call, card):
        is_riding = self.preset != "hop-off" and len(self.verdicts[seat]) >= 4
        held = self.sets[seat] = [] if call in ("red", "black") else self.sets[seat]
        right = is_right(call, held, card)
        wins = sum(is_right(call, held, each) for each in DECK if each not in held)
        self.odds[seat, right].append(int(Fraction(100 * wins, 52 - len(held)) + Fraction(1, 2)))
        self.verdicts[seat] += "+" if right else " "
        held.append(card)
        is_clean = right and len(held) == 4
        if is_riding:
            self.sums["season-ticket", seat] = 1
            self.crashes += not right
            self.sums["escape", seat] += is_clean and not self.crashes
        elif self.preset == "hop-off":
            self.sums["jackpot", seat] += is_clean
            self.sums["points", seat] += 16 * is_clean
        else:
            self.hands[seat].append(card)

    def other(self, seat, entry, card):
        move = entry["move"]
        if move == "flip" and seat is None:
            self.pyramid.append(card)
        elif move == "bank":
            self.sums["points", seat] += len(self.sets[seat]) + 1
        elif move == "give" and self.preset == "classic":
            worth = [1] * 5 + [2] * 4 + [3] * 3 + [4] * 2 + [5]
            self.sums["generous", seat] += entry.get("amount", worth[len(self.pyramid) - 1])
        elif move == "give":
            self.claims.append(seat)
        elif move in ("believe", "doubt"):
            hand = self.hands[claimer := self.claims.pop(0)]
            matches = [each for each in hand if each[0] == self.pyramid[-1][0]]
            self.sums["liar", claimer] += not matches and move == "believe"
            self.sums["inspector", seat] += not matches and move == "doubt"
            if matches or move == "believe":
                worth = ([1] * 4 + [2] * 3 + [3] * 2 + [4])[len(self.pyramid) - 1]
                self.sums["generous", claimer] += worth * (2 if move == "doubt" else 1)
                hand.remove((matches or hand)[0])


@cache
def an_evening(seed):
    """Its room at the podium, and each award's figure for each player by the independent count."""
    room, rng = lobby("Bo", "Cy", "Di", "Ed", "Flo"), Random(seed)
    figures = {kind: Counter() for kind in (*EARNED_FROM, "points")}
    figures["boldest"].update({person.name: 100 for person in room.people})
    for preset in GAMES:
        room = dealing.shuffle_seats(dealing.to_lobby(room, "Ada", room.moment), "Ada", rng)
        room = deal(dealing.set_rules(room, "Ada", make_rules(preset, {"order": "players"})))
        game, movers = room.game, []
        while not game.is_over:
            movers.append(game.turn)
            game = apply(game, next_move(game, rng.choice(["easy", "normal"]), rng), rng.choice)
        room = with_game(room, game)
        count = Count(preset, zip(movers, write_record(game)["log"], strict=True))
        for seat, name in enumerate(player.name for player in game.players):
            for kind in figures:
                figures[kind][name] += count.sums[kind, seat]
            for kind, pick, found in (
                ("boldest", min, count.odds[seat, True]),
                ("unluckiest", max, count.odds[seat, False]),
                ("streak", max, map(len, count.verdicts[seat].split())),
            ):
                figures[kind][name] = pick([figures[kind][name], *found])
    return dealing.end_evening(room, "Ada", room.moment), figures


def given_in(room):
    return awards(standings.ranked(room, room.evening))


@pytest.mark.parametrize("seed", SEEDS)
def test_each_award_goes_to_whoever_the_records_say_and_names_their_figure(seed):
    room, figures = an_evening(seed)
    given = {award.kind: award for award in given_in(room)}
    honoured = [award.person.name for award in given.values()]
    assert len(set(honoured)) == len(honoured)
    for kind in EARNED_FROM:
        by_name = figures[kind]
        pick = min if kind == "boldest" else max
        best = pick(by_name.values())
        is_earned = pick(best, EARNED_FROM[kind]) == best
        if kind in given:
            assert is_earned
            assert given[kind].figure == by_name[given[kind].person.name] == best
        elif is_earned:
            assert {name for name in by_name if by_name[name] == best} <= set(honoured)


def test_those_evenings_give_every_award_that_a_record_can_show():
    seen = {award.kind for seed in SEEDS for award in given_in(an_evening(seed)[0])}
    assert seen == set(EARNED_FROM) == set(get_args(Kind)) - {"back-seat"}


def standing(name, control=None, **figures):
    return standings.Standing(
        1, Person(ord(name[0]), name, control or Phone(name)), Totals(**figures)
    )


def winners(*placed):
    return [(award.kind, award.person.name, award.figure) for award in awards(placed)]


def test_the_back_seat_driver_was_right_most_often_and_more_often_than_wrong():
    tallies = {"Ada": Tally(20, 9), "Bo": Tally(11, 8), "Cy": Tally(2, 2)}
    ada, bo, cy = (standing(name, guesses=tally) for name, tally in tallies.items())
    assert winners(ada, bo, cy) == [("back-seat", "Bo", 8)]
    assert winners(ada, cy) == []


def test_the_back_seat_drivers_figure_is_what_the_records_say_of_their_calls():
    room, rng, right = lobby("Bo", game="family", aces="high", edge="outside"), Random(2), []
    for _game in range(2):
        room, guessed = deal(room), {}
        while room.in_play:
            if back_seat.passenger(room, "Bo"):
                guessed[room.game.version] = next_move(room.game, "normal", rng).name
                room = back_seat.guess(room, "Bo", room.moment, guessed[room.game.version])
            room = turns.play_entry(room, room.game.moves[0], None, rng)
        held = []
        for version, entry in enumerate(write_record(room.game)["log"]):
            held, card = [] if entry["move"] == "red" else held, entry["card"].replace("10", "T")
            right += [is_right(guessed[version], held, card)] if version in guessed else []
            held.append(card)
    guesses = dealing.end_evening(room, "Ada", room.moment).evening.totals[1].guesses
    [award] = awards([standing("Bo", guesses=guesses)])
    assert citation(award) == ("Back-seat driver", f"Right on {sum(right)} of {len(right)}")


def test_nothing_goes_to_a_runner_up_a_computer_or_a_mere_suit():
    ada = standing("Ada", feats=Feats(jackpots=1, rides=3))
    bo = standing("Bo", feats=Feats(rides=2, longest_shot=20))
    robo = standing("Robo", Computer("easy"), feats=Feats(streak=9))
    assert winners(ada, bo, robo) == [("jackpot", "Ada", 1)]


def test_what_a_computer_plays_in_someones_seat_earns_them_nothing():
    jackpots = 0
    for seed in range(20):
        room = hosting.hand_to_computer(dealt("Bo", game="hop-off", trips=10), "Bo", 1, "easy")
        room = play_until(room, seed=seed)
        jackpots += feats_in(room.view())[1].jackpots
        assert dealing.to_lobby(room, "Ada", room.moment).evening.totals[1].feats == Feats()
    assert jackpots


def test_the_podium_is_stored_and_the_evening_carries_on_from_it():
    room, _figures = an_evening(0)
    assert read_room(json.loads(json.dumps(write_room(room))), 0, None) == room
    for after in (dealing.to_lobby(room, "Ada", room.moment), deal(room)):
        assert (after.shows_podium, totals(after), given_in(after)) == (
            False,
            totals(room),
            given_in(room),
        )
    cleared = dealing.new_evening(room, "Ada", room.moment)
    assert (cleared.shows_podium, given_in(cleared)) == (False, [])


def test_a_game_that_counts_for_nothing_earns_nothing():
    room = play_until(dealt("Bo"), lambda room: room.game.version == 7)
    for ended in (room, roster.remove_player(room, "Bo", 1)):
        assert dealing.to_lobby(ended, "Ada", ended.moment).evening.totals == {}


def test_only_the_host_ends_the_evening_and_only_between_games():
    over = play_until(dealt("Bo"))
    with pytest.raises(NotYours):
        dealing.end_evening(over, "Bo", over.moment)
    for room in (lobby("Bo"), deal(over), play_until(dealt())):
        with pytest.raises(IllegalMove, match="podium needs"):
            dealing.end_evening(room, "Ada", room.moment)


@pytest.mark.parametrize("seed", SEEDS)
def test_whoever_has_no_award_gets_one_line_whose_figure_is_true(seed):
    room, figures = an_evening(seed)
    counted_as = {
        "jackpots": "jackpot",
        "clean-escapes": "escape",
        "long-shot": "boldest",
        "bluffs-believed": "liar",
        "bluffs-caught": "inspector",
        "streak": "streak",
        "rides": "season-ticket",
        "points": "points",
    }
    lines = mentions(standings.ranked(room, room.evening))
    assert sorted(each.person.id for each in (*lines, *given_in(room))) == list(range(6))
    for line in lines:
        assert line.figure == figures[counted_as[line.kind]][line.person.name] > 0
        assert str(line.figure) in mention_line(line)


def test_even_the_quietest_evening_gets_a_line_and_people_get_different_ones():
    modest = Totals(points=4, feats=Feats(streak=3), guesses=Tally(9, 2))
    evenings = [Totals(), Totals(tickets=1), Totals(feats=Feats(rides=1)), *[modest] * 3]
    people = [Person(at, "", Phone(str(at))) for at in range(len(evenings))]
    placed = [standings.Standing(1, *pair) for pair in zip(people, evenings, strict=True)]
    robot = standings.Standing(1, Person(9, "", Computer("easy")), modest)
    assert [mention_line(line) for line in reversed(mentions([*placed, robot]))] == [
        "Kept 6 players company",
        "Earned 1 ticket",
        "Braved 1 ride",
        "Banked 4 points",
        "2 good tips for others",
        "3 right calls in a row",
    ]
