import io
import json
import os
import pty
import re
import resource
import signal
import subprocess
import sys
from datetime import date

import psutil
import pytest

from harness.servers import eventually
from ride_the_bus import Game
from ride_the_bus.cli import main
from ride_the_bus.engine.rules import PRESETS
from tests.games import record_of

ROBO = {"name": "Robo", "cpu": "hard"}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def play(file, monkeypatch, capsys):
    """What a game with these lines piped in prints, and its record."""

    def run(options, *lines, columns=200):
        typed = "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        monkeypatch.setenv("COLUMNS", str(columns))
        monkeypatch.delenv("FORCE_COLOR", raising=False)
        if "--resume" not in options:
            file.unlink(missing_ok=True)
        assert main(["play", "--seed", "3", "--record", str(file), *options.split()]) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return out, json.loads(file.read_text())

    return run


@pytest.fixture
def resume(play, file):
    def run(record, *lines):
        file.write_text(json.dumps(record))
        out, after = play(f"--resume {file}", *lines)
        return out, after["log"][len(record["log"]) :]

    return run


def moves(log):
    return [entry["move"] for entry in log]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_plays_to_its_end_within_a_narrow_terminal(play, preset):
    out, record = play(f"Ada --computer hard --game {preset}", *["2", "1"] * 300, columns=32)
    assert Game.replay(record).over
    assert "Last stop" in out
    assert "\x1b" not in out
    assert max(map(len, out.splitlines())) <= 32


def test_a_seed_deals_as_in_python_whatever_else_is_typed(play):
    game = Game([{"name": "Ada"}, ROBO], seed=3)
    for move in ("red", "higher", "inside", "spades"):
        game.play(move)
    nonsense = ["", "x", "0", "9", "hearts", "\udcff", "\x1b[2J", "give 1", "9" * 5000]
    commands = ["?", "hint", "RULES", "scores"]
    out, record = play("Ada --computer hard", " RED ", *nonsense, *commands, "h", "1", "Sp\r")
    assert record["log"][:8] == game.record["log"][:8]
    assert out.count("is not one of these moves") == len(nonsense) - 1
    assert "The best move: Higher" in out
    assert "\x1b" not in out


def test_cards_are_drawn_and_told_and_odds_follow_the_house_rule(play):
    out, _ = play("Ada Bo", "red")
    assert "│5♠  │ │░░░░│" in out
    assert "Ada says red. The 5 of spades is black. Wrong · 1 sip" in out
    assert re.search(r"2 h  Higher +71% ■+·+ 36/51", out)
    assert "%" not in play("Ada Bo --rule odds=off", "red")[0]


@pytest.mark.parametrize(
    ("typed", "move"), [("h", "higher"), ("b", "bank"), ("Hop off", "bank"), ("BANK", "bank")]
)
def test_a_letter_is_a_call_before_it_is_anything_else(resume, typed, move):
    assert moves(resume(record_of("red:9H", "hop-off"), typed)[1]) == [move]


GIVING = record_of("red:9H give:1 higher:KC", players=["Ada", "Bo", "Bea", "Quinn"], give=True)


@pytest.mark.parametrize(
    ("typed", "gives"),
    [
        (["bea"], [{"to": 2}]),
        (["3"], [{"to": 3}]),
        (["q"], [{"to": 3}]),
        (["b", "give", "bo 3", "bo 0", "ada", "Give to Bo"], [{"to": 1}]),
        (["bo 1", "give 2"], [{"to": 1, "amount": 1}, {"to": 2}]),
    ],
)
def test_a_give_goes_by_name_and_can_be_split(resume, typed, gives):
    assert resume(GIVING, *typed)[1] == [{"move": "give"} | give for give in gives]


def test_a_hidden_hand_shows_only_to_its_holder_until_the_showdown(play):
    out, record = play("Ada --game bluff", *["1"] * 200)
    before, showdown, _ = out.partition("Showdown")
    assert showdown
    dealt = [entry["card"] for entry in record["log"][:8]]
    shown = {rank + "HDCS"["♥♦♣♠".index(pip)] for rank, pip in re.findall(r"(\w+)([♥♦♣♠])", before)}
    assert shown & set(dealt) == set(dealt[::2])
    assert not re.search(r"Robo says \w+\. (?!Right|Wrong)|names Ada\. Put", before)
    assert not re.search(r"^Ada .*░", before, re.MULTILINE)


def test_what_is_chosen_at_once_is_told_only_when_all_have_chosen(play):
    assert "says" not in play("Ada Bo --rule order=together", "red")[0]
    assert play("Ada Bo --rule order=together", "red", "red")[0].count("says red") == 2


def test_a_call_made_at_once_stands_for_its_redraw(resume):
    record = record_of("red:9H red:2H higher:9C", order="together", tie="redraw")
    assert moves(resume(record)[1]) == ["higher"]


@pytest.mark.parametrize(
    ("options", "day"),
    [
        ("--daily 2026-12-25 Ada", "2026-12-25"),
        ("--daily=2026-12-25", "2026-12-25"),
        ("--daily Ada", None),
        ("Ada --daily", None),
    ],
)
def test_the_daily_ride(play, options, day):
    days = {day or str(date.today())}
    out, record = play(options, *["1"] * 40)
    assert record["daily"] in days | {day or str(date.today())}
    assert Game.replay(record).over
    assert re.search(r"par \d+", out)


def test_a_game_that_was_quit_can_be_resumed(play, file):
    out, record = play("Ada Bo", "red", "q", "higher")
    assert moves(record["log"]) == ["red"]
    assert f"--resume {file}" in out
    assert moves(play(f"--resume {file}", "higher")[1]["log"]) == ["red", "higher"]


@pytest.mark.parametrize("resumes", [False, True])
def test_a_record_never_replaces_another_file(file, tmp_path, resumes, capsys):
    other = tmp_path / "other.json"
    other.write_text(json.dumps(record_of("red:9H")))
    file.write_text("Last week's game")
    assert main(["play", "--record", str(file), *["--resume", str(other)] * resumes]) == 2
    assert f"{file} exists" in capsys.readouterr().err
    assert file.read_text() == "Last week's game"


def test_an_empty_file_takes_a_record_and_keeps_its_mode_and_its_links(file, tmp_path, monkeypatch):
    file.touch(0o600)
    (link := tmp_path / "link").symlink_to(file)
    monkeypatch.setattr("sys.stdin", io.StringIO("red\n"))
    assert main(["play", "--record", str(link)]) == 0
    assert moves(json.loads(file.read_text())["log"]) == ["red"]
    assert (file.stat().st_mode & 0o777, set(tmp_path.iterdir())) == (0o600, {file, link})


def test_a_resumed_file_is_as_it_was_unless_a_move_could_be_saved(file):
    file.write_text(before := json.dumps(record_of("red:9H"), indent=1))

    def resumed_on_a_full_disk(typed):
        return subprocess.run(
            [sys.executable, "-B", "-m", "ride_the_bus", "play", "--resume", file],
            input=typed,
            capture_output=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
        )

    assert resumed_on_a_full_disk(b"quit").returncode == 0
    assert b"cannot be written" in resumed_on_a_full_disk(b"higher").stderr
    assert file.read_text() == before


def test_the_next_pot_and_a_fresh_deck_are_told_before_the_call(play, resume):
    assert "Ride on for 3." in resume(record_of("red:9H", "hop-off"))[0]
    out, _ = play(" ".join("ABCDEFGHIJKLMN"), *["1"] * 52)
    assert "The next card comes from a fresh deck." in out.rpartition("Red or black?")[2]


def test_another_language_takes_its_own_words_and_the_records(play):
    out, record = play("Ada Bo --language de", "schwarz", "higher")
    assert moves(record["log"]) == ["black", "higher"]
    assert "Rot oder Schwarz?" in out


def test_a_name_is_only_text(play):
    assert "[red]:bus: says red" in play("[red]:bus: Bo", "r")[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("Ada Bo --game bluff", "a screen for each person"),
        ("Ada Bo --daily", "for one player"),
        ("--daily --game party", "no rule 'trips'"),
        ("--daily 2026-02-30", "not a date"),
        ("--computer clever", "cannot be 'clever'"),
        ("--language xx", "no language 'xx'"),
        ("Ada --resume game.json", "Leave them out"),
        ("--resume nowhere.json", "cannot be read"),
        ("--record nowhere/game.json", "cannot be written"),
    ],
)
def test_bad_options_are_refused_before_the_deal(options, cause, capsys):
    assert main(["play", *options.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize(("ending", "status"), [("ctrl-c", 130), ("ctrl-d", 0), ("kill", -9)])
def test_a_real_terminal_ends_cleanly_with_the_record_so_far(file, ending, status):
    keyboard, terminal = pty.openpty()
    command = [sys.executable, "-m", "ride_the_bus", "play", "Ada", "Bo", "--record", file]
    settings = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(
        command,
        stdin=terminal,
        stdout=terminal,
        stderr=subprocess.PIPE,
        env=settings,
        # A suite that runs in the background would hand on a deaf ear for Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        os.close(terminal)
        shown = b""
        for prompts, typed in enumerate([b"red\n", b"\x04" * (ending == "ctrl-d")], 1):
            while shown.count(b"Ada > ") < prompts:
                shown += os.read(keyboard, 4096)
            os.write(keyboard, typed)
        if ending != "ctrl-d":
            # Python leaves a signal unheard if it comes between the prompt and the read.
            eventually(lambda: psutil.Process(game.pid).status() != psutil.STATUS_RUNNING)
            game.send_signal(signal.SIGINT if ending == "ctrl-c" else signal.SIGKILL)
        while ending != "kill" and b"--resume" not in shown:
            shown += os.read(keyboard, 4096)
        assert (game.communicate(timeout=30)[1], game.returncode) == (b"", status)
    os.close(keyboard)
    assert moves(json.loads(file.read_text())["log"]) == ["red"]
    assert b"+----+" in shown
    assert set(re.findall(rb"\x1b\[([\d;]*)m", shown)) <= {b"0", b"1", b"2"}


def test_a_deal_needs_no_typing_and_two_rows_are_drawn(play):
    out, record = play("Ada Bo --game irish-poker --rule opening=deal --rule hand_size=3", "")
    assert moves(record["log"]) == ["flip"] * 7
    assert re.search(r"Take( +\[░░░\]){4} *\n *Give( +\[░░░\]){4}", out)


def test_a_co_driver_is_invited_by_name_and_the_gauntlet_shows_its_row(resume):
    calls = "black:9H higher:4C inside:KD hearts:2S red:3H higher:QC inside:9D spades:6S"
    out, added = resume(record_of(calls, co_driver=True, bus="gauntlet", bus_length=3), "bo")
    assert added == [{"move": "invite", "to": 1}]
    assert "Ada takes Bo along as co-driver." in out
    assert "[░░░] [░░░] [░░░]" in out


def test_the_welcome_states_the_goal_and_the_changes_of_the_rules_in_force(play):
    out, _record = play("Ada Bo --game irish-poker --rule two_rows=false --rule pyramid=3")
    assert "The lowest score wins." in out
    assert "On the table: A pyramid" in out
    assert "stay off the bus" not in out.lower()
