import io
import json

import pytest

from ride_the_bus.cli import main
from ride_the_bus.cli.record_files import MAX_BYTES
from tests.games import PLAYED, record_of

RECORD = record_of("red:9H lower:KC", players=["Zoë", "A\x1b[2JB"])
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(data, *flags):
        (tmp_path / "game.json").write_bytes(data if isinstance(data, bytes) else data.encode())
        return (main(["replay", *flags, str(tmp_path / "game.json")]), *capsys.readouterr())

    return run


def test_a_game_is_told_move_by_move_with_no_control_characters(replay):
    status, told, _ = replay(TEXT)
    assert status == 0
    assert "1  KC   Zoë says lower. A king is higher than a 9. Wrong · 2 sips" in told
    assert "Scores: Zoë 2, A [2JB 0" in told


def test_every_kind_of_game_can_be_told(replay):
    for case in PLAYED[::4]:
        assert replay(json.dumps(case["record"]))[1].count("\n") > len(case["record"]["log"])


def test_json_prints_a_line_a_file_and_reads_standard_input(replay, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(record_of()).encode())))
    lines = replay(TEXT, "--json", "-")[1].splitlines()
    assert [json.loads(line)["version"] for line in lines] == [0, 2]


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be")),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace('"move"', '"Move"').replace("9H", "9h"),
    ],
    ids=["mark", "utf-16", "utf-16-be", "crlf", "case"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(replay, saved):
    assert replay(saved, "--json") == replay(TEXT, "--json")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ('{"format": 1,', "Not JSON at line 1"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 5000, "number too long"),
        (TEXT.encode("cp1252"), "Save it as UTF-8"),
        ('{"log": [], "LOG": []}', "stands twice"),
        (b" " * (MAX_BYTES + 1), "over 8 MB"),
        (json.dumps(record_of("red:9H higher:9H")), "Log entry 1: 9H has already been turned"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_gets_one_line_that_names_the_cause(replay, data, cause):
    status, told, complaint = replay(data)
    assert (status, told, complaint.count("\n")) == (2, "", 1)
    assert "game.json: " in complaint
    assert cause in complaint


def test_a_missing_file_is_named(capsys):
    assert main(["replay", "nowhere.json"]) == 2
    assert "nowhere.json: It cannot be read" in capsys.readouterr().err
