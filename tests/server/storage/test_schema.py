"""Upgrades, starting from the first release's databases."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from ride_the_bus.server.errors import CannotServe
from ride_the_bus.server.storage import open_database, schema
from tests.released.releases import restore_postgres, restore_sqlite

pytestmark = pytest.mark.anyio


@pytest.fixture(params=["sqlite", "postgres"])
def released(request, tmp_path):
    """The location, and a function that gives all that the database holds."""
    if request.param == "postgres":
        postgres = request.getfixturevalue("postgres")
        url = restore_postgres("0.1.0", postgres)
        return url, lambda: postgres.dump(url)
    path = restore_sqlite("0.1.0", tmp_path / "games.db")

    def dump():
        with closing(sqlite3.connect(path)) as connection:
            return f"{[*connection.execute('PRAGMA user_version'), *connection.iterdump()]}"

    return path, dump


async def start_and_stop(location):
    await (await open_database(location)).aclose()


def add_step(monkeypatch, sql):
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, lambda _: sql])


async def test_a_step_that_fails_takes_the_steps_before_it_back(released, monkeypatch):
    location, dump = released
    before = dump()
    add_step(monkeypatch, "DELETE FROM moves; DROP TABLE no_such_table;")
    with pytest.raises(CannotServe, match="no_such_table"):
        await start_and_stop(location)
    assert dump() == before


async def test_a_step_runs_once_and_shuts_out_the_version_before(released, monkeypatch):
    location, dump = released
    with monkeypatch.context() as later_version:
        add_step(later_version, "CREATE TABLE novelty (name TEXT);")
        await start_and_stop(location)
        upgraded = dump()
        await start_and_stop(location)
    with pytest.raises(CannotServe, match="from a newer Ride the Bus"):
        await start_and_stop(location)
    assert "novelty" in upgraded
    assert dump() == upgraded


async def test_servers_that_start_together_upgrade_once(postgres):
    url = restore_postgres("0.1.0", postgres)
    name = url.rpartition("/")[2]
    postgres.execute(url, f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
    await asyncio.gather(*(start_and_stop(url) for _ in range(4)))
    assert f"(format) FROM stdin;\n{len(schema.STEPS)}\n" in postgres.dump(url)
