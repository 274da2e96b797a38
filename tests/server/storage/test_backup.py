import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from harness.servers import Server
from ride_the_bus.cli import main
from tests.released.releases import restore_sqlite
from tests.server.clients import Bot


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RIDE_THE_BUS_DATABASE", "games #1?.db")
    return Path(restore_sqlite("0.1.0", tmp_path / "games #1?.db"))


def files(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def test_a_backup_of_a_running_server_has_its_newest_move(tmp_path, capsys):
    live, copy = tmp_path / "games.db", tmp_path / "copy.db"
    with Server(live) as server:
        bot = Bot(server)
        for _ in range(2):  # The second replaces the first.
            bot.move().raise_for_status()
            assert main(["backup", str(copy), "--database", str(live)]) == 0
        log = bot.log()
        bot.move().raise_for_status()
    assert "It holds 1 room." in capsys.readouterr().out
    assert [path.name for path in tmp_path.iterdir() if "games" not in path.name] == ["copy.db"]
    with Server(copy) as restored:
        bot.base_url = restored.url
        assert bot.log() == log
        assert main(["backup", str(copy), "--database", str(live)]) == 2


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["games #1?.db"], "belongs to the database itself"),
        (["games #1?.db-wal"], "belongs to the database itself"),
        (["diary.txt"], "is no earlier backup"),
        (["."], "is no earlier backup"),
        (["nowhere/copy.db"], "No such file or directory"),
        (["copy.db", "--database", "missing.db"], "There is no database at"),
        (["copy.db", "--database", "diary.txt"], "not a database"),
        (["copy.db", "--database", "other.db"], "belongs to another program"),
        (
            ["my copy", "--database", "postgres://bus:hunter2@127.0.0.1/bus"],
            "pg_dump --format=custom --file='my copy' URL",
        ),
    ],
)
def test_a_refused_backup_changes_no_file(database, tmp_path, capsys, arguments, complaint):
    Path("diary.txt").write_text("Dear diary" * 99)
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE rooms (name)")
    before = files(tmp_path)
    assert main(["backup", *arguments]) == 2
    said = capsys.readouterr().err
    assert complaint in said
    assert "hunter2" not in said
    assert files(tmp_path) == before


def damage_a_page(database, _monkeypatch):
    with database.open("r+b") as file:
        file.seek(8 * 4096)
        file.write(b"\xff" * 4096)


def fill_the_disk(_database, monkeypatch):
    def no_space(_file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", no_space)


@pytest.mark.parametrize("mishap", [damage_a_page, fill_the_disk])
def test_a_backup_that_fails_leaves_the_one_before(database, tmp_path, monkeypatch, mishap):
    assert main(["backup", "copy.db"]) == 0
    mishap(database, monkeypatch)
    before = files(tmp_path)
    assert main(["backup", "copy.db"]) == 2
    assert files(tmp_path) == before
