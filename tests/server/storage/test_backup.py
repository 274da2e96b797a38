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


@pytest.fixture
def crashed(tmp_path):
    """A backup after one move, and a server that was killed after three."""
    live, copy = tmp_path / "games.db", tmp_path / "copy.db"
    with Server(live) as server:
        bot = Bot(server)
        bot.move().raise_for_status()
        assert main(["backup", str(copy), "--database", str(live)]) == 0
        for _ in range(2):
            bot.move().raise_for_status()
    return live, copy, bot


def moves_in(database, bot):
    with Server(database) as server:
        bot.base_url = server.url
        return len(bot.log())


@pytest.mark.parametrize("command", [["serve", "--port=0"], ["backup", "other.db"]])
def test_a_backup_beside_a_crashs_log_is_refused_untouched(crashed, command, monkeypatch, capsys):
    live, copy, bot = crashed
    monkeypatch.chdir(live.parent)
    copy.replace(live)
    before = files(live.parent)
    assert main([*command, "--database", str(live)]) == 2
    assert "games.db-wal is left from that one" in capsys.readouterr().err
    assert files(live.parent) == before
    Path("games.db-wal").unlink()
    assert moves_in(live, bot) == 1


def test_a_plain_copy_that_the_log_does_not_fit_is_refused_untouched(crashed, tmp_path, capsys):
    live, _, _ = crashed
    other = Path(restore_sqlite("0.1.0", tmp_path / "other.db"))
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
    # A log of a server's later moves, which rewrites only some of the pages.
    with Server(live) as server:
        server.stop()
        server.start()
        Bot(server)
    before = other.read_bytes()
    other.replace(live)
    assert main(["serve", "--port=0", "--database", str(live)]) == 2
    assert "games.db-wal is left from that one" in capsys.readouterr().err
    assert live.read_bytes() == before


def test_restore_after_a_crash_gives_the_backup_and_keeps_every_move_it_replaces(crashed, capsys):
    live, copy, bot = crashed
    before = copy.read_bytes()
    assert main(["restore", str(copy), "--database", str(live)]) == 0
    (kept,) = live.parent.glob("replaced-*/games.db")
    assert f"kept as {kept}" in capsys.readouterr().out
    assert (moves_in(live, bot), moves_in(kept, bot), copy.read_bytes()) == (1, 3, before)


def test_restore_needs_no_database_but_refuses_one_that_is_served(database, tmp_path, capsys):
    live = tmp_path / "new" / "games.db"
    restore = ["restore", str(database), "--database", str(live)]
    assert main(restore) == 0
    with Server(live) as server:
        assert main(restore) == 2
        assert Bot(server).move().is_success
    assert "a server is using it" in capsys.readouterr().err
    assert not list(live.parent.glob("replaced-*"))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["missing.db"], "There is no backup at"),
        (["games #1?.db"], "belongs to the database itself"),
        (["diary.txt"], "not a database"),
        (["newer.db"], "from a newer"),
        (["newer.db", "--database", "."], "is a folder"),
        (["my copy", "--database", "postgres://127.0.0.1/bus"], "--dbname=URL 'my copy'"),
    ],
)
def test_a_refused_restore_changes_no_file(database, tmp_path, capsys, arguments, complaint):
    Path("diary.txt").write_text("Dear diary" * 99)
    with closing(sqlite3.connect(restore_sqlite("0.1.0", tmp_path / "newer.db"))) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = files(tmp_path)
    assert main(["restore", *arguments]) == 2
    assert complaint in capsys.readouterr().err
    assert files(tmp_path) == before
