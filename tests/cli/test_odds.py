import io
import json
import subprocess
import sys
from fractions import Fraction

import pytest

import ride_the_bus
from ride_the_bus import simulate
from ride_the_bus.analysis.simulator import BATCH
from ride_the_bus.cli import main, odds_simulation
from ride_the_bus.engine.rules import PRESETS


@pytest.fixture
def odds(capsys):
    def printed(line=""):
        assert main(["odds", *line.split()]) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out) if "--json" in line else " ".join(out.split())

    return printed


def test_the_next_questions_odds(odds):
    assert odds("9h --json") == {
        "moves": [
            {"move": "higher", "wins": 20, "of": 51},
            {"move": "lower", "wins": 28, "of": 51},
        ],
        "best": ["lower"],
    }
    assert f"lower 28/51 55% {'█' * 11}{'░' * 9} best" in odds("9h")


def test_a_game_and_its_rules_can_be_chosen(odds):
    assert "inside 6/50" not in odds("7H,8C")
    assert "inside 6/50" in odds("7H,8C --game family")
    assert "higher 48/51" in odds("AS --rule edge=wrong --rule Aces=LOW")


def test_the_exact_table(odds):
    table = odds("--json")
    assert table["questions"] == ["1/2", "160/221", "277/375", "13/49"]
    assert (table["all_four"], table["inside_from"]) == ("4432/62475", 8)
    assert table["after_first"]["A"] == ["lower"]
    assert "All four 4432/62475 7.09%" in odds()
    assert "higher after 2 to 7, higher or lower after 8, lower after 9 to A" in odds()


@pytest.mark.parametrize("game", PRESETS)
def test_only_games_with_a_bus_speak_of_one(game, odds):
    has_bus = game not in ("family", "hop-off", "irish-poker")
    assert ("bus" in odds(f"--game {game}")) == has_bus
    assert ("trip" in odds(f"--game {game} --json")) == has_bus


def test_hop_off_has_the_worth_of_a_trip_and_when_to_bank(odds):
    text = odds("--game hop-off --simulate 50 --seed 1")
    assert "Expected points a trip 1002817/812175 = 1.2347" in text
    assert "After one card, hop off on 7–9. After two, hop off when they are 5–9 ranks" in text
    assert "Points a trip:" in text
    assert odds("--game hop-off --json")["per_trip"] == "1002817/812175"
    assert "bank 2.00 best" in odds("--game hop-off 8H")


def test_riding_on_is_weighed_against_banking(odds):
    casino = {"tie": "higher", "edge": "inside", "jackpot": 20}
    line = "9H 4C --game hop-off" + "".join(f" --rule {k}={v}" for k, v in casino.items())
    advice = odds(f"{line} --json")
    assert (advice["pot"], advice["best"]) == (3, ["bank"])
    assert advice["moves"] == ride_the_bus.odds("9H", "4C", game="hop-off", rules=casino)
    assert [round(float(Fraction(call["worth"])), 2) for call in advice["moves"]] == [2.33, 2.97]
    assert "outside 28/50 56% 2.97" in odds(line)
    assert "bank 3.00 best" in odds(line)


def test_a_single_trip_has_no_interval_as_json_has_no_infinity(odds):
    assert odds("--game hop-off --simulate 1 --json")["simulation"]["per_trip"]["interval"] is None


def test_a_simulation_stands_beside_the_exact_figures(odds):
    text = odds("--game bussen --simulate 1 --seed 3")
    assert "(seed 3) Question Exact Measured 95% interval Tries" in text
    assert "Bus of 5 16.95%" in text


def test_a_seed_repeats_on_any_number_of_cores():
    turns = BATCH + 10
    command = f"-m ride_the_bus odds --json --simulate {turns} --seed 5".split()
    measured = json.loads(subprocess.check_output([sys.executable, *command]))["simulation"]
    on_one_core = simulate(turns, seed=5).questions
    assert [(each["hits"], each["of"]) for each in measured["questions"]] == list(on_one_core)


def test_a_long_run_shows_its_progress_on_a_terminal(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", Terminal())
    monkeypatch.setattr(odds_simulation, "_LONG_RUN", 1)
    assert main(["odds", "--simulate", "10", "--json"]) == 0
    assert "Playing" in sys.stderr.getvalue()


def test_an_ascii_terminal_gets_plain_bars(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdout", terminal)
    assert main(["odds", "9♥"]) == 0
    assert b"###########........." in terminal.buffer.getvalue()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("9H 9h", "9H is there twice"),
        ("--game poker", "party, family, classic"),
        ("--rule jokers=on", "Its rules are: aces, edge"),
        ("--rule aces=wild", "Choose from: high, low"),
        ("--rule aces", "KEY=VALUE"),
        ("--game family --rule bus_limit=3", "no rule 'bus_limit'"),
        ("--simulate 0", "--simulate"),
        ("--simulate many", "--simulate"),
        ("9H --simulate 5", "Leave out the cards"),
        ("--seed 1", "Add --simulate"),
    ],
)
def test_bad_input_gets_one_line(line, complaint, capsys):
    assert main(["odds", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert complaint in err


def test_hop_off_has_points_a_trip_exact_and_measured(capsys):
    assert main(["odds", "--game", "hop-off", "--json", "--simulate", "400", "--seed", "1"]) == 0
    table = json.loads(capsys.readouterr().out)
    low, high = table["simulation"]["per_trip"]["interval"]
    assert low < Fraction(table["per_trip"]) < high


def test_the_gauntlet_is_simulated_as_whole_rides(capsys):
    options = ["odds", "--rule", "bus=gauntlet", "--simulate", "400", "--seed", "1"]
    assert main([*options, "--json"]) == 0
    table = json.loads(capsys.readouterr().out)
    low, high = table["simulation"]["escape"]["interval"]
    assert low < Fraction(table["escape"]) < high
    assert main(options) == 0
    assert f"{table['simulation']['escape']['share']:.2%} escape" in capsys.readouterr().out
