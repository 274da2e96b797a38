from math import sqrt

import pytest

from ride_the_bus.analysis import simulator
from ride_the_bus.analysis.simulator import BATCH, simulate, simulate_rides
from ride_the_bus.analysis.solver import solve
from ride_the_bus.engine.errors import BadInput
from ride_the_bus.engine.rules import PRESETS, Rules

MIXES = {
    "family": PRESETS["family"],
    "same": PRESETS["bussen"],
    "redraw": Rules(edge="redraw", tie="redraw", bus="higher-lower", bus_length=10),
    "pictures": Rules(edge="inside", bus="pictures"),
    "high-cards": Rules(bus="high-cards", bus_length=3),
    "gauntlet": Rules(bus="gauntlet", bus_length=3),
}


@pytest.mark.parametrize("rules", MIXES.values(), ids=MIXES)
def test_the_engine_agrees_with_the_solver(rules):
    solution, simulation = solve(rules), simulate(rules, 2_000, seed=1)
    exact = (*solution.questions, solution.all_four, solution.trip)
    measured = (*simulation.questions, simulation.all_four, simulation.trip)
    for chance, (hits, of) in zip(exact, measured, strict=True):
        assert abs(hits - of * chance) < 3.5 * sqrt(of * chance * (1 - chance))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(bus="high-cards", bus_length=3, bus_cost="position"),
        Rules(bus="gauntlet", bus_length=4, bus_limit=3),
        Rules(bus="gauntlet", bus_length=3, bus_limit=8, aces="low"),
        Rules(bus="gauntlet", bus_length=6, bus_limit=None),
    ],
    ids=lambda rules: f"{rules.bus}-{rules.bus_limit}",
)
def test_whole_rides_agree_with_the_solver(rules):
    solution, (escapes, crashes, cost) = solve(rules), simulate_rides(rules, 1_500, seed=1)
    assert abs(escapes.share - solution.escape) <= 3.5 * sqrt(0.25 / escapes.of)
    for exact, (mean, (low, high)) in (
        (solution.expected_crashes, crashes),
        (solution.expected_bus_cost, cost),
    ):
        assert abs(mean - exact) < high - low


def test_a_seed_repeats_in_whatever_order_the_batches_are_played():
    def backwards(play, batches):
        return map(play, reversed(batches))

    turns = BATCH + 100
    assert simulate(Rules(), turns, 7, backwards) == simulate(Rules(), turns, 7)
    assert simulate(Rules(), 200, 7).questions != simulate(Rules(), 200, 8).questions


def test_a_run_with_no_seed_reports_the_one_it_took():
    simulation = simulate(Rules(), 50)
    assert simulate(Rules(), 50, simulation.seed) == simulation
    assert simulation.questions[0].of == 50


@pytest.mark.parametrize("rules", MIXES.values(), ids=MIXES)
def test_remembering_the_openings_changes_no_result(rules, monkeypatch):
    remembered = simulate(rules, 300, seed=2)
    monkeypatch.setattr(simulator, "_OPENING_CARDS", 0)
    assert simulate(rules, 300, seed=2) == remembered


@pytest.mark.parametrize("turns", [0, 10**30])
def test_too_few_or_too_many_turns_are_refused(turns):
    with pytest.raises(BadInput, match="from 1 to 1,000,000,000 turns"):
        simulate(Rules(), turns)
