"""The awards' figures, against a recount from the public state before and after each move."""

from itertools import pairwise
from random import Random

import pytest

from ride_the_bus.analysis.feats import Feats, feats_in
from ride_the_bus.engine.game import new_game
from ride_the_bus.engine.players import Player
from ride_the_bus.engine.record import write_record
from ride_the_bus.engine.rules import PRESETS, make_rules
from ride_the_bus.engine.state import write_state
from ride_the_bus.engine.view import open_view, view
from tests.games import played, random_play


def recount(states, log, played_for):
    seats = [Feats()._asdict() for _ in states[-1]["players"]]
    runs, own_claims, own_in_trip, ride = {}, {}, {}, []
    for position, (entry, (before, after)) in enumerate(zip(log, pairwise(states), strict=True)):
        seat, move, own = before["turn"], entry["move"], position not in played_for
        if move in ("join", "leave") or seat is None:
            continue
        mine = seats[seat]
        pairs = zip(before["players"], after["players"], strict=True)
        rises = [now["score"] - then["score"] for then, now in pairs]
        if before["stage"] == "bus" and "card" in entry:
            ride.append(own)
        if move == "invite":
            seats[entry["to"]]["rides"] += 1
        elif move == "give":
            own_claims[seat] = own
            mine["given"] += own * rises[entry["to"]]
        elif move in ("believe", "doubt"):
            claimer = next(claim["seat"] for claim in before["claims"] if claim["to"] == seat)
            ranks = [card[:-1] for card in before["players"][claimer]["hand"]]
            lied = before["pyramid"]["cards"][-1][:-1] not in ranks
            mine["bluffs_caught"] += own and lied and move == "doubt"
            seats[claimer]["bluffs_believed"] += own_claims[claimer] and lied and move == "believe"
            seats[claimer]["given"] += own_claims[claimer] * rises[seat]
        elif "card" in entry and move != "flip" and after["verdict"]["result"] != "redraw":
            right = after["verdict"]["result"] == "right"
            own_in_trip[seat] = own and (not before["set"] or own_in_trip[seat])
            if not own:
                continue
            odds = next(each for each in before["moves"] if each["move"] == move)
            percent = (200 * odds["wins"] + odds["of"]) // (2 * odds["of"])
            runs[seat] = runs.get(seat, 0) + 1 if right else 0
            mine["streak"] = max(mine["streak"], runs[seat])
            mine["longest_shot"] = min(mine["longest_shot"], percent if right else 100)
            mine["surest_miss"] = max(mine["surest_miss"], 0 if right else percent)
            is_fourth = before["stage"] == "trips" and len(before["set"]) == 3
            mine["jackpots"] += is_fourth and right and own_in_trip[seat]
    if any(ride):
        end = states[-1]
        is_clean = end["ending"] == "escaped" and not end["crashes"] and all(ride)
        seats[end["rider"]] |= {"rides": 1, "clean_escapes": is_clean}
    return [Feats(**each) for each in seats]


GAMES = PRESETS | {
    "dealt-bluff": make_rules("bluff", {"opening": "deal", "co_driver": True, "bus": "gauntlet"}),
    "high-cards": make_rules("party", {"two_rows": True, "bus": "high-cards", "bus_length": 3}),
}


@pytest.mark.parametrize("game", GAMES)
def test_every_figure_agrees_with_a_recount(game):
    for seed in range(12):
        rng = Random(seed)
        dealt = new_game(GAMES[game], [Player("")] * rng.randint(2, 5))
        games = list(random_play(dealt, rng, churn=0.01))
        states = [write_state(open_view(each)) for each in games]
        log = write_record(games[-1])["log"]
        for played_for in (), set(rng.sample(range(len(log)), len(log) // 4)):
            assert feats_in(view(games[-1]), played_for) == recount(states, log, played_for)


def test_a_jackpot_counts_only_if_every_call_was_the_players_own():
    over = view(played("red:2H higher:KC inside:8D spades:5S leave:1", "hop-off"))
    assert [feats_in(over, helped)[0].jackpots for helped in ((), {0}, {3})] == [1, 0, 0]


def test_a_clean_escape_counts_only_if_every_call_was_the_riders_own():
    over = view(played("red:2H higher:KC inside:8D spades:5S", players=["Ada"]))
    feats = [feats_in(over, helped)[0] for helped in ((), {1}, range(4))]
    assert [(each.rides, each.clean_escapes) for each in feats] == [(1, 1), (1, 0), (0, 0)]
