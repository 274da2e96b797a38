"""Phones that tap at a steady rate, whether or not the server keeps up."""

import asyncio
import gc
import re
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import fmean, quantiles
from typing import NamedTuple

import psutil
from websockets.asyncio.client import ClientConnection, connect

from harness.servers import Server

from .line import Line
from .parties import Party

MOVES_A_SECOND = 250
WARM_UP_SECONDS = 2
PATIENCE = 600


class Figures(NamedTuple):
    cpu_ms: float
    """The servers', for each move."""
    p99_ms: float
    """From a tap until all four phones have their screens."""
    screen_bytes: int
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
    """A party's sockets, and a connection for its posts. With two servers, seats alternate."""

    def __init__(self, party: Party, ports: Sequence[int], leaving: AsyncExitStack) -> None:
        self._party = party
        self._ports = ports
        self._leaving = leaving
        self._one_at_a_time = asyncio.Lock()

    async def sit_down(self, page: str = "") -> None:
        self._sockets = [
            await self._watch(self._ports[seat % len(self._ports)], page, token)
            for seat, token in enumerate(self._party.tokens)
        ]
        await self.screens()

    async def dial(self) -> None:
        self._lines = [await self._leaving.enter_async_context(Line(at)) for at in self._ports]

    async def tap(self) -> tuple[float, int]:
        """The seconds that it took, and the size of a screen."""
        start = time.perf_counter()
        async with self._one_at_a_time:
            seat, form = self._party.next_tap()
            line = self._lines[seat % len(self._lines)]
            answer = await line.submit(self._party.path, self._party.tokens[seat], **form)
            size = await self.screens(revision_of(answer.body))
        return time.perf_counter() - start, size

    async def screens(self, revision: int = 0) -> int:
        """Wait for each phone's next screen of that revision or later. Gives their mean size."""
        sizes = []
        for socket in self._sockets:
            while revision_of(screen := await socket.recv(decode=False)) < revision:
                pass
            sizes.append(len(screen))
        return int(fmean(sizes))

    async def _watch(self, port: int, page: str, token: str) -> ClientConnection:
        socket = await watch(port, self._party.path + page, token)
        self._leaving.callback(socket.transport.abort)
        return socket


class Crowd(NamedTuple):
    servers: Sequence[Server]
    tables: list[Table]

    async def play(self, seconds: int, rate: int = MOVES_A_SECOND) -> Figures:
        processes = [psutil.Process(server.process.pid) for server in self.servers]
        gc.disable()  # The phones' own pauses would count against the server.
        before, start, taps = cpu_seconds(processes), time.perf_counter(), []
        async with asyncio.timeout(PATIENCE):
            for number in range(seconds * rate):
                await asyncio.sleep(start + number / rate - time.perf_counter())
                taps.append(asyncio.create_task(self.tables[number % len(self.tables)].tap()))
            waits, sizes = zip(*await asyncio.gather(*taps), strict=True)
        cpu_ms = (cpu_seconds(processes) - before) / len(waits) * 1000
        gc.enable()
        p99_ms = quantiles(waits, n=100, method="inclusive")[98] * 1000
        return Figures(cpu_ms, p99_ms, int(fmean(sizes)), sum(map(megabytes, self.servers)))


@asynccontextmanager
async def gathered(parties: list[Party], *servers: Server) -> AsyncIterator[Crowd]:
    """Every phone is connected, and the servers are warm."""
    async with AsyncExitStack() as leaving:
        tables = [Table(party, [server.port for server in servers], leaving) for party in parties]
        for start in range(0, len(tables), 50):
            await asyncio.gather(*(table.sit_down() for table in tables[start : start + 50]))
        for table in tables:  # Last, as the server hangs up on a connection that asks for nothing.
            await table.dial()
        crowd = Crowd(servers, tables)
        await crowd.play(WARM_UP_SECONDS)
        yield crowd


def open_house(database: Path | str, *flags: str, source: Path | None = None) -> Server:
    """All the phones have one address, so its limits are lifted."""
    lifted = ("--limit=sockets_per_address=15000", "--limit=games_per_hour=1000000")
    return Server(database, *lifted, *flags, source=source)


def revision_of(screen: bytes) -> int:
    found = re.search(rb'data-revision="(\d+)"', screen)
    return int(found[1]) if found else 0


def megabytes(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    return sum(times.user + times.system for times in map(psutil.Process.cpu_times, processes))
