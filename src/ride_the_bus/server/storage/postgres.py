"""PostgreSQL, which any number of servers can share. They hear of each other through NOTIFY."""

import asyncio
import logging
import os
import ssl
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Self

import asyncpg

from ..errors import CannotServe, Conflict, Unavailable
from .database import News, Row, Statement, Value
from .postgres_url import Address, read_url
from .schema import require_known_format, upgrade_script

_QUERY_SECONDS, _UPGRADE_SECONDS = 5, 600
_PHONES_PER_NOTICE = 150  # A notice holds 8000 bytes.
_FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_MALFORMED = (ValueError, IndexError, OverflowError)
# Set by a query, as a pooler refuses settings that come with the connection. The time limit is for
# a server that vanishes in mid-save, which must not keep its room locked.
_SESSION = f"""
    SET synchronous_commit = on;
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '{_QUERY_SECONDS}s'"""

_log = logging.getLogger(__name__)


class Postgres:
    def __init__(self, address: Address, pool: asyncpg.Pool) -> None:
        self._address = address
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> Self:
        """Connect and upgrade. No error message repeats the URL, as it may hold a password."""
        try:
            address = read_url(url, _QUERY_SECONDS)
            await _require_sessions(address)
            await _upgrade(address)
        except CannotServe:
            raise
        except (*_FAILURES, *_MALFORMED) as error:
            raise CannotServe(_complaint(error)) from None
        pool = await asyncpg.create_pool(
            address.dsn,
            min_size=0,
            timeout=address.timeout,
            command_timeout=_QUERY_SECONDS,
            init=lambda connection: connection.execute(_SESSION),
            reset=_leave_as_it_is,
        )
        return cls(address, pool)

    @property
    def peers(self) -> Self:
        return self

    async def fetch(self, sql: str, *values: Value) -> Sequence[Row]:
        with _failing_as_unavailable():
            async with self._pool.acquire(timeout=self._address.timeout) as connection:
                rows: Sequence[Row] = await connection.fetch(sql, *values)
                return rows

    async def commit(self, guard: Statement, *rest: Statement) -> None:
        with _failing_as_unavailable():
            async with (
                self._pool.acquire(timeout=self._address.timeout) as connection,
                connection.transaction(),
            ):
                try:
                    outcome = await connection.execute(guard[0], *guard[1])
                except asyncpg.UniqueViolationError:
                    raise Conflict from None
                except asyncpg.ReadOnlySQLTransactionError:
                    # After a failover, new connections may find the primary.
                    await self._pool.expire_connections()
                    raise
                if outcome.endswith(" 0"):
                    raise Conflict
                for sql, values in rest:
                    await connection.execute(sql, *values)

    async def aclose(self) -> None:
        self._pool.terminate()

    async def announce(self, phones: Collection[str]) -> None:
        listed = list(phones)
        for start in range(0, len(listed), _PHONES_PER_NOTICE):
            notice = " ".join(listed[start : start + _PHONES_PER_NOTICE])
            await self.fetch("SELECT pg_notify('phones', $1)", notice)

    async def listen(self) -> AsyncGenerator[News | None]:
        inbox = _Inbox()
        with _failing_as_unavailable():
            async with _connected(self._address) as connection:
                connection.add_termination_listener(lambda _: inbox.arrived.set())
                await connection.add_listener("rooms", inbox.on_room)
                await connection.add_listener("phones", inbox.on_phones)
                yield None
                while True:
                    news = await inbox.take()
                    if not any(news):  # Silence may be a connection that has died unnoticed.
                        await connection.execute("SELECT 1")
                    yield news
                    if connection.is_closed():
                        raise Unavailable


class _Inbox:
    """Notifications are merged as they arrive, so that no queue grows while the server is busy."""

    def __init__(self) -> None:
        self.arrived = asyncio.Event()
        self._news = News({}, set())

    def on_room(self, _connection: object, _pid: int, _channel: str, notice: str) -> None:
        room_id, _, revision = notice.partition(" ")
        self._news.revisions[room_id] = int(revision) if revision else None
        self.arrived.set()

    def on_phones(self, _connection: object, _pid: int, _channel: str, notice: str) -> None:
        self._news.phones.update(notice.split())
        self.arrived.set()

    async def take(self) -> News:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.arrived.wait(), _QUERY_SECONDS)
        self.arrived.clear()
        news, self._news = self._news, News({}, set())
        return news


@asynccontextmanager
async def _connected(address: Address) -> AsyncIterator[asyncpg.Connection]:
    """One connection. It prepares no statements, as they would be left behind in a pooler."""
    connection = await asyncpg.connect(
        address.dsn, timeout=address.timeout, command_timeout=_QUERY_SECONDS, statement_cache_size=0
    )
    try:
        yield connection
    finally:
        connection.terminate()


async def _require_sessions(address: Address) -> None:
    """A pooler in transaction mode accepts LISTEN and then delivers nothing, so try it."""
    heard = asyncio.Event()
    async with _connected(address) as listener, _connected(address) as speaker:
        await listener.add_listener("starting", lambda *_: heard.set())
        await speaker.execute("NOTIFY starting")
        await listener.execute("UNLISTEN starting")
        with suppress(TimeoutError):
            await asyncio.wait_for(heard.wait(), 1)
    if not heard.is_set():
        raise CannotServe(
            "The PostgreSQL database is behind a pooler that does not pass on notifications. "
            "Use the database's direct URL, or a pooler in session mode (pool_mode = session)."
        )


async def _upgrade(address: Address) -> None:
    async with _connected(address) as connection:
        await connection.execute(_SESSION)
        async with connection.transaction():
            take_turns = "SELECT pg_advisory_xact_lock(hashtext('ride_the_bus'))"
            await connection.execute(take_turns, timeout=_UPGRADE_SECONDS)
            found = 0
            if await connection.fetchval("SELECT to_regclass('ride_the_bus')"):
                # FOR UPDATE fails in a database that is read-only.
                found = await connection.fetchval("SELECT format FROM ride_the_bus FOR UPDATE")
            require_known_format(found, "The PostgreSQL database")
            if script := upgrade_script(found, "postgres"):
                await connection.execute(script, timeout=_UPGRADE_SECONDS)


async def _leave_as_it_is(_connection: object) -> None:
    """No query changes its session, so the pool can spare itself a reset after each."""


@contextmanager
def _failing_as_unavailable() -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        _log.error("PostgreSQL failed: %s", _cause(error))
        raise Unavailable from error


def _complaint(error: Exception) -> str:
    # asyncpg's complaints about options are safe to repeat. Others may quote part of the URL.
    is_about_options = isinstance(error, asyncpg.ClientConfigurationError) and "URI" not in str(
        error
    )
    if is_about_options or isinstance(error, OSError) or not isinstance(error, _MALFORMED):
        return f"The PostgreSQL database cannot be used: {_cause(error)}."
    return (
        "The database URL must look like postgresql://user:password@host:5432/name, "
        "with any special characters percent-encoded."
    )


def _cause(error: Exception) -> str:
    if isinstance(error, asyncpg.DuplicateTableError):
        return "it holds another program's tables"
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, ssl.SSLCertVerificationError):
        reason = error.verify_message.rstrip(".")
        return f"its certificate is not trusted ({reason}). sslrootcert=FILE names its authority"
    if isinstance(error, ssl.SSLError):
        return f"TLS failed ({error.reason})"
    if isinstance(error, FileNotFoundError):
        return "a certificate or a socket that the URL names does not exist"
    if "rejected SSL upgrade" in str(error):
        return "it does not offer TLS, which the URL asks for"
    if isinstance(error, OSError):
        known = error.errno and error.errno > 0
        return os.strerror(error.errno or 0) if known else error.strerror or "no connection"
    return str(error).partition("\n")[0]
