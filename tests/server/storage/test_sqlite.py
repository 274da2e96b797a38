import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ride_the_bus.server.errors import CannotServe, Damaged, Unavailable
from ride_the_bus.server.storage import open_database
from tests.released.releases import restore_sqlite
from tests.server.rooms import dealt

pytestmark = pytest.mark.anyio


@pytest.fixture
def location(tmp_path):
    """A database as the first release wrote it."""
    return restore_sqlite("0.1.0", tmp_path / "games.db")


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


async def test_commits_wait_for_the_disk(store):
    assert await store.database.fetch("PRAGMA journal_mode") == [("wal",)]
    assert await store.database.fetch("PRAGMA synchronous") == [(2,)]


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 99"), "format 99, from a newer"),
        (lambda path: execute(path, "PRAGMA application_id = 0"), "belongs to another program"),
        (lambda path: path.write_text("Dear diary" * 99), "is damaged, or is no SQLite file"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: overwrite(path, 4096, b"\xff" * 4096), "is damaged"),
        # The header's own mark for a file that may only be read. Root ignores permissions.
        (lambda path: overwrite(path, 18, b"\x03"), "is read-only"),
    ],
    ids=["newer", "foreign", "text", "cut short", "bad page", "read-only"],
)
async def test_a_file_that_is_not_ours_to_write_is_left_untouched(location, spoil, complaint):
    path = Path(location)
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(CannotServe, match=complaint):
        await open_database(location)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


async def test_a_place_where_no_database_can_be(location, tmp_path):
    with pytest.raises(CannotServe, match="is a folder"):
        await open_database(str(tmp_path))
    with pytest.raises(CannotServe, match="cannot be opened"):
        await open_database(f"{location}/games.db")


async def test_a_byte_that_is_no_text_spoils_only_its_game(store):
    room = await store.save(None, dealt())
    await store.database.commit(
        ("UPDATE rooms SET state = CAST(x'7bff' AS TEXT) WHERE id = $1", (room.id,))
    )
    with pytest.raises(Damaged):
        await store.load(room.id)


async def test_a_full_disk_refuses_saves_and_is_unhealthy_until_there_is_space(store):
    await store.database.fetch("PRAGMA max_page_count = 1")
    refused = []
    for room in map(dealt, range(2, 30)):
        try:
            await store.save(None, room)
        except Unavailable:
            refused.append(room)
    assert await store.load(refused[0].id) is None
    with pytest.raises(Unavailable):
        await store.ping()
    rooms = await store.database.fetch("SELECT id FROM rooms")

    await store.database.fetch("PRAGMA max_page_count = 1000")
    await store.ping()
    assert await store.database.fetch("SELECT id FROM rooms") == rooms
    assert await store.save(None, refused[0]) == await store.load(refused[0].id)
