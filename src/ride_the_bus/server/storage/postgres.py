"""PostgreSQL, which any number of servers can share. They hear of each other through NOTIFY."""

import asyncio
import logging
import os
from collections.abc import AsyncGenerator, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Self

import asyncpg

from ..errors import CannotServe, Conflict, Unavailable
from .database import News, Row, Statement, Value
from .schema import FORMAT, require_known_format, tables

_PATIENCE = 5  # seconds
_HOSTS_A_NOTICE = 150  # A notice holds 8000 bytes.
_FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_SCHEMA = f"""
    {tables()}
    CREATE TABLE ride_the_bus AS SELECT {FORMAT} AS format;
    CREATE FUNCTION notify_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('rooms', concat(OLD.id, ' ', NEW.revision));
        RETURN NULL;
    END $$;
    CREATE TRIGGER notify_room AFTER UPDATE OR DELETE ON rooms
        FOR EACH ROW EXECUTE FUNCTION notify_room();
"""

_log = logging.getLogger(__name__)


class Postgres:
    def __init__(self, url: str, pool: asyncpg.Pool) -> None:
        self._url = url
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> Self:
        """No complaint repeats the URL, or any part of a malformed one: it may hold a password."""
        try:
            found = await _prepare(url)
        except (ValueError, IndexError, OverflowError):
            raise CannotServe(
                "The database URL must look like postgresql://user:password@host:5432/name, "
                "with any special characters percent-encoded."
            ) from None
        except _FAILURES as error:
            raise CannotServe(f"The PostgreSQL database cannot be used: {_cause(error)}.") from None
        require_known_format(found, "The PostgreSQL database")
        pool = await asyncpg.create_pool(
            url,
            min_size=0,
            timeout=_PATIENCE,
            command_timeout=_PATIENCE,
            reset=_leave_as_it_is,
            server_settings={
                "synchronous_commit": "on",
                # A server that vanishes in mid-save must not keep its room locked.
                "idle_in_transaction_session_timeout": f"{_PATIENCE}s",
            },
        )
        return cls(url, pool)

    @property
    def peers(self) -> Self:
        return self

    async def fetch(self, sql: str, *values: Value) -> Sequence[Row]:
        with _reaching():
            async with self._pool.acquire(timeout=_PATIENCE) as connection:
                rows: Sequence[Row] = await connection.fetch(sql, *values)
                return rows

    async def commit(self, guard: Statement, *rest: Statement) -> None:
        with _reaching():
            async with (
                self._pool.acquire(timeout=_PATIENCE) as connection,
                connection.transaction(),
            ):
                try:
                    outcome = await connection.execute(guard[0], *guard[1])
                except asyncpg.UniqueViolationError:
                    raise Conflict from None
                if outcome.endswith(" 0"):
                    raise Conflict
                for sql, values in rest:
                    await connection.execute(sql, *values)

    async def aclose(self) -> None:
        self._pool.terminate()

    async def announce(self, hosts: Collection[str]) -> None:
        listed = list(hosts)
        for start in range(0, len(listed), _HOSTS_A_NOTICE):
            notice = " ".join(listed[start : start + _HOSTS_A_NOTICE])
            await self.fetch("SELECT pg_notify('hosts', $1)", notice)

    async def listen(self) -> AsyncGenerator[News | None]:
        inbox = _Inbox()
        with _reaching():
            connection = await asyncpg.connect(self._url, timeout=_PATIENCE)
            try:
                connection.add_termination_listener(lambda _: inbox.arrived.set())
                async with asyncio.timeout(_PATIENCE):
                    await connection.add_listener("rooms", inbox.on_room)
                    await connection.add_listener("hosts", inbox.on_hosts)
                yield None
                while True:
                    news = await inbox.take()
                    if not any(news):  # Silence may be a connection that has died unnoticed.
                        await connection.execute("SELECT 1", timeout=_PATIENCE)
                    yield news
                    if connection.is_closed():
                        raise Unavailable
            finally:
                connection.terminate()


class _Inbox:
    """Notices are merged as they come, so that a busy reader has no queue to grow."""

    def __init__(self) -> None:
        self.arrived = asyncio.Event()
        self._news = News({}, set())

    def on_room(self, _connection: object, _pid: int, _channel: str, notice: str) -> None:
        room_id, _, revision = notice.partition(" ")
        self._news.revisions[room_id] = int(revision) if revision else None
        self.arrived.set()

    def on_hosts(self, _connection: object, _pid: int, _channel: str, notice: str) -> None:
        self._news.hosts.update(notice.split())
        self.arrived.set()

    async def take(self) -> News:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.arrived.wait(), _PATIENCE)
        self.arrived.clear()
        news, self._news = self._news, News({}, set())
        return news


async def _prepare(url: str) -> int:
    """Create the tables if they are not there, and tell their format."""
    connection = await asyncpg.connect(url, timeout=_PATIENCE, command_timeout=_PATIENCE)
    try:
        async with connection.transaction():
            # Servers that start together take turns.
            await connection.execute("SELECT pg_advisory_xact_lock(hashtext('ride_the_bus'))")
            if not await connection.fetchval("SELECT to_regclass('ride_the_bus')"):
                await connection.execute(_SCHEMA)
            # FOR UPDATE fails in a database that is read-only.
            return int(await connection.fetchval("SELECT format FROM ride_the_bus FOR UPDATE"))
    finally:
        connection.terminate()


async def _leave_as_it_is(_connection: object) -> None:
    """No query changes its session, so the pool can spare itself a reset after each."""


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        _log.error("PostgreSQL failed: %s", _cause(error))
        raise Unavailable from error


def _cause(error: Exception) -> str:
    if isinstance(error, asyncpg.DuplicateTableError):
        return "it holds another program's tables"
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, OSError):
        known = error.errno and error.errno > 0
        return os.strerror(error.errno or 0) if known else error.strerror or "no connection"
    return str(error).partition("\n")[0]
