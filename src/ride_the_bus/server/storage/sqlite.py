"""SQLite, on a thread of its own. Saves that arrive during a commit share the next commit."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from ..errors import Conflict, Unavailable
from .database import Row, Statement, Value
from .sqlite_file import open_exclusively

T = TypeVar("T")

_log = logging.getLogger(__name__)


class _Job(NamedTuple):
    work: Callable[[], object]
    done: asyncio.Future[Any]


class Sqlite:
    peers = None

    def __init__(self, path: Path) -> None:
        self._file = ExitStack()
        self._connection = self._file.enter_context(open_exclusively(path))
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    async def fetch(self, sql: str, *values: Value) -> Sequence[Row]:
        return await self._ask(lambda: self._execute(sql, values).fetchall())

    async def commit(self, guard: Statement, *rest: Statement) -> None:
        if not await self._ask(lambda: self._write(guard, rest)):
            raise Conflict

    async def aclose(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._file.close()

    def _ask(self, work: Callable[[], T]) -> asyncio.Future[T]:
        done = self._loop.create_future()
        self._jobs.put(_Job(work, done))
        return done

    def _work(self) -> None:
        while True:
            group = [self._jobs.get()]
            group += (self._jobs.get() for _ in range(self._jobs.qsize()))
            jobs = [job for job in group if job]
            self._loop.call_soon_threadsafe(_answer, jobs, self._transact(jobs))
            if None in group:
                return

    def _transact(self, jobs: list[_Job]) -> list[object]:
        """Every job's result, once all are on disk. A job that failed has `Unavailable`."""
        try:
            self._connection.execute("BEGIN")
            results = [job.work() for job in jobs]
            self._connection.execute("COMMIT")
        except Exception as error:  # This thread must outlive any fault, or every save would hang.
            with suppress(sqlite3.Error):
                self._connection.rollback()
            # Try each job alone, so that one room's fault does not fail the others. If the database
            # is locked, that would only make each of them wait for the lock in turn.
            if len(jobs) > 1 and getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_BUSY:
                return [self._transact([job])[0] for job in jobs]
            _log.error("SQLite failed: %s", error)
            return [Unavailable() for _ in jobs]
        return results

    def _write(self, guard: Statement, rest: Sequence[Statement]) -> bool:
        # A guard that fails has written nothing, so the rest of the group needs no savepoint.
        try:
            if not self._execute(*guard).rowcount:
                return False
        except sqlite3.IntegrityError:
            return False
        for statement in rest:
            self._execute(*statement)
        return True

    def _execute(self, sql: str, values: Sequence[Value]) -> sqlite3.Cursor:
        return self._connection.execute(sql.replace("$", "?"), values)


def _answer(jobs: list[_Job], results: list[object]) -> None:
    for job, result in zip(jobs, results, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(result, Unavailable):
            job.done.set_exception(result)
        else:
            job.done.set_result(result)
