import asyncio
import sys
from contextlib import aclosing

import pytest

from harness.servers import free_port
from ride_the_bus.server.errors import CannotServe
from ride_the_bus.server.storage import open_database
from ride_the_bus.server.storage.store import Store
from tests.server.rooms import dealt, moved

pytestmark = pytest.mark.anyio


@pytest.fixture
def location(postgres):
    return postgres.new_database()


async def test_servers_that_start_together_share_one_schema(location):
    first, second = await asyncio.gather(open_database(location), open_database(location))
    async with aclosing(first), aclosing(second):
        room = await Store(first).save(None, dealt())
        assert await Store(second).load(room.id) == room


async def test_peers_hear_of_saves_deletions_and_phones(store):
    async with aclosing(store.database.peers.listen()) as bulletins:
        assert await anext(bulletins) is None
        room = await store.save(None, dealt())
        room = await store.save(room, moved(room))
        assert (await anext(bulletins)).revisions == {room.id: room.revision}
        await store.delete_idle(2**40)
        assert (await anext(bulletins)).revisions == {room.id: None}

        unheard = {f"{number:048}" for number in range(400)}
        await store.database.peers.announce(unheard)
        async with asyncio.timeout(30):
            while unheard:
                unheard -= (await anext(bulletins)).phones


@pytest.mark.parametrize(
    ("sql", "complaint"),
    [
        ("CREATE TABLE ride_the_bus AS SELECT 99 AS format", "format 99, from a newer"),
        ("CREATE TABLE games (title TEXT)", "another program's tables"),
        ("ALTER DATABASE {name} SET default_transaction_read_only = on", "read-only"),
    ],
)
async def test_a_database_that_is_not_ours_to_write(postgres, location, sql, complaint):
    postgres.execute(location, sql.format(name=location.rpartition("/")[2]))
    with pytest.raises(CannotServe, match=complaint):
        await open_database(location)


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("postgresql://bus:hunter2@127.0.0.1:{closed}/bus", "Connection refused"),
        ("postgresql://bus:hunter2@127.0.0.1:{open}/nothing", '"nothing" does not exist'),
        ("postgresql://127.0.0.1:hunter2/x@127.0.0.1/bus", "must look like"),
        ("postgresql://bus:hunter2?x@127.0.0.1:{closed}/bus", "must look like"),
        ("mysql://bus:hunter2@127.0.0.1/bus", "or a postgresql:// URL"),
    ],
)
async def test_a_complaint_never_holds_the_password(postgres, url, complaint):
    with pytest.raises(CannotServe, match=complaint) as refusal:
        await open_database(url.format(closed=free_port(), open=postgres.port))
    assert "hunter2" not in str(refusal.value)


async def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(CannotServe, match=r"ride-the-bus\[postgres\]"):
        await open_database(f"postgresql://127.0.0.1:{free_port()}/bus")


async def test_servers_hear_each_other_through_pgbouncer_in_session_mode(postgres, location):
    with postgres.pooled(location, "session") as url:
        async with (
            aclosing(await open_database(f"{url}?pgbouncer=true")) as database,
            aclosing(database.peers.listen()) as bulletins,
        ):
            await anext(bulletins)
            room = await Store(database).save(None, dealt())
            room = await Store(database).save(room, moved(room))
            assert (await anext(bulletins)).revisions == {room.id: room.revision}
            assert (await database.fetch("SHOW idle_in_transaction_session_timeout"))[0][0] == "5s"


async def test_pgbouncer_in_transaction_mode_is_refused_with_the_mode_needed(postgres, location):
    with postgres.pooled(location, "transaction") as url:
        for _ in range(2):  # The first try must leave nothing behind that changes the answer.
            with pytest.raises(CannotServe, match="pool_mode = session"):
                await open_database(url)
    assert "TABLE" not in postgres.dump(location)
