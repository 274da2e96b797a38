"""Phones that tap at a steady rate, whether or not the server keeps up."""

import asyncio
import gc
import re
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

import psutil
from websockets.asyncio.client import ClientConnection, connect

from harness.servers import Server

from .line import Line
from .parties import Party

MOVES_A_SECOND = 100
WARM_UP_SECONDS = 2
PATIENCE = 600


class Figures(NamedTuple):
    cpu_ms: float
    """The server's, for each move."""
    p99_ms: float
    """From a tap until all four phones have their screens."""
    megabytes: float


async def watch(port: int, path: str, token: str) -> ClientConnection:
    return await connect(
        f"ws://127.0.0.1:{port}/live{path}",
        additional_headers={"Cookie": f"device={token}", "Accept-Language": "en"},
        open_timeout=PATIENCE,
        ping_interval=None,
        max_size=None,
        proxy=None,
    )


class Table:
    """A party's sockets, and a connection for its posts."""

    def __init__(self, party: Party, port: int, leaving: AsyncExitStack) -> None:
        self._party = party
        self._port = port
        self._leaving = leaving
        self._one_at_a_time = asyncio.Lock()

    async def sit_down(self) -> None:
        self._sockets = [await self._watch(token) for token in self._party.tokens]
        await self._wait_for_screens()

    async def connect_for_posts(self) -> None:
        self._line = await self._leaving.enter_async_context(Line(self._port))

    async def tap(self) -> float:
        """The seconds until every phone has its new screen."""
        start = time.perf_counter()
        async with self._one_at_a_time:
            seat, form = self._party.next_tap()
            answer = await self._line.submit(self._party.path, self._party.tokens[seat], **form)
            await self._wait_for_screens(revision_of(answer.body))
        return time.perf_counter() - start

    async def _wait_for_screens(self, revision: int = 0) -> None:
        for socket in self._sockets:
            while revision_of(await socket.recv(decode=False)) < revision:
                pass

    async def _watch(self, token: str) -> ClientConnection:
        socket = await watch(self._port, self._party.path, token)
        self._leaving.callback(socket.transport.abort)
        return socket


class Crowd(NamedTuple):
    server: Server
    tables: list[Table]

    async def play(self, seconds: int, rate: int = MOVES_A_SECOND) -> Figures:
        gc.disable()  # The phones' own pauses would count against the server.
        before, start, taps = cpu_seconds(self.server), time.perf_counter(), []
        async with asyncio.timeout(PATIENCE):
            for number in range(seconds * rate):
                await asyncio.sleep(start + number / rate - time.perf_counter())
                taps.append(asyncio.create_task(self.tables[number % len(self.tables)].tap()))
            waits = await asyncio.gather(*taps)
        cpu_ms = (cpu_seconds(self.server) - before) / len(waits) * 1000
        gc.enable()
        p99_ms = quantiles(waits, n=100, method="inclusive")[98] * 1000
        return Figures(cpu_ms, p99_ms, megabytes(self.server))


@asynccontextmanager
async def gathered(parties: list[Party], server: Server) -> AsyncIterator[Crowd]:
    """Every phone is connected, and the server is warm."""
    async with AsyncExitStack() as leaving:
        tables = [Table(party, server.port, leaving) for party in parties]
        for start in range(0, len(tables), 50):
            await asyncio.gather(*(table.sit_down() for table in tables[start : start + 50]))
        for table in tables:  # Last, as the server hangs up on a connection that asks for nothing.
            await table.connect_for_posts()
        crowd = Crowd(server, tables)
        await crowd.play(WARM_UP_SECONDS)
        yield crowd


def open_house(database: Path, source: Path | None = None) -> Server:
    """All the phones have one address, so its limits are lifted."""
    lifted = ("--limit=sockets_per_address=15000", "--limit=games_per_hour=1000000")
    return Server(database, *lifted, source=source)


def revision_of(screen: bytes) -> int:
    found = re.search(rb'data-revision="(\d+)"', screen)
    return int(found[1]) if found else 0


def megabytes(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def cpu_seconds(server: Server) -> float:
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system
