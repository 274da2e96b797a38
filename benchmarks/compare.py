"""The working tree beside a commit. The two take turns, and each figure is a ratio."""

import argparse
import asyncio
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from harness.chromium import launch
from harness.commits import unpacked
from harness.servers import Server, running
from harness.static_host import StaticHost
from ride_the_bus.server.running.network import allow_many_sockets

from .browsing import seconds_to_deal
from .line import Line
from .offline import downloaded_megabytes, new_phone
from .parties import ONE_TURN, SEATS, open_room, seat_parties
from .phones import MOVES_A_SECOND, Crowd, gathered, open_house
from .targets import report

ROOMS = 100
MORE_ROOMS = 400
FULL_ROOM = 16

Source = Path | None
"""An unpacked commit, or None for the working tree."""
Samples = list[list[float]]
"""The working tree's, and the commit's."""


def in_turns(rounds: int) -> Iterator[int]:
    """Which side is next. They change places, so that a drift in speed favours neither."""
    for number in range(rounds):
        yield from (0, 1) if number % 2 else (1, 0)


@contextmanager
def serving(source: Source) -> Iterator[Server]:
    with (
        TemporaryDirectory() as folder,
        open_house(Path(folder, "games.db"), source=source) as server,
    ):
        yield server


async def cpu_in_turns(crowds: list[Crowd], rounds: int, rate: int) -> Samples:
    costs: Samples = [[], []]
    for side in in_turns(rounds):
        costs[side].append((await crowds[side].play(1, rate)).cpu_ms)
    return costs


async def move(sources: Sequence[Source], rounds: int) -> Samples:
    async with AsyncExitStack() as stack:
        crowds = []
        for server in map(stack.enter_context, map(serving, sources)):
            parties = await seat_parties(server.port, ROOMS)
            crowds.append(await stack.enter_async_context(gathered(parties, server)))
        return await cpu_in_turns(crowds, rounds, MOVES_A_SECOND)


async def seal(sources: Sequence[Source], rounds: int) -> Samples:
    """In each turn a room of 16 makes all its calls: at once here, and one by one in the commit."""
    async with AsyncExitStack() as stack:
        crowds = []
        for source, order in zip(sources, ("together", "players"), strict=True):
            server = stack.enter_context(serving(source))
            async with Line(server.port) as line:
                party = await open_room(line, FULL_ROOM, 0, order=order)
            crowds.append(await stack.enter_async_context(gathered([party], server)))
        return await cpu_in_turns(crowds, rounds, FULL_ROOM * len(ONE_TURN) + 1)


async def memory(sources: Sequence[Source], _rounds: int) -> Samples:
    """What a busy server grows by as more rooms come and play."""

    async def per_phone(server: Server) -> float:
        async with gathered(await seat_parties(server.port, ROOMS), server) as crowd:
            before = (await crowd.play(2)).megabytes
            async with gathered(await seat_parties(server.port, MORE_ROOMS), server) as more:
                return ((await more.play(2)).megabytes - before) * 1000 / (MORE_ROOMS * SEATS)

    with serving(sources[0]) as ours, serving(sources[1]) as theirs:
        return [[await per_phone(ours)], [await per_phone(theirs)]]


def button(sources: Sequence[Source], rounds: int) -> Samples:
    with serving(sources[0]) as ours, serving(sources[1]) as theirs:
        return until_deal((ours.url, theirs.url), rounds)


def lone_button(sources: Sequence[Source], rounds: int) -> Samples:
    """No first screen can beat a page with nothing on it but Deal."""
    with TemporaryDirectory() as folder, serving(sources[1]) as theirs:
        Path(folder, "index.html").write_text("<!doctype html><button value=deal>Deal</button>")
        with StaticHost(Path(folder)) as host:
            return until_deal((host.url, theirs.url), rounds)


def until_deal(urls: Sequence[str], rounds: int) -> Samples:
    times: Samples = [[], []]
    with sync_playwright() as driver:
        browser = launch(driver)
        for url in urls:  # A server compiles a template when it first draws it.
            seconds_to_deal(browser, url)
        for side in in_turns(rounds):
            times[side].append(seconds_to_deal(browser, urls[side]))
    return times


def download(sources: Sequence[Source], _rounds: int) -> Samples:
    def megabytes(source: Source) -> float:
        with TemporaryDirectory() as folder, sync_playwright() as driver:
            export = [sys.executable, "-m", "ride_the_bus", "export", folder]
            subprocess.run(export, env=running(source), stdout=subprocess.DEVNULL, check=True)
            with StaticHost(Path(folder), compresses=True) as host:
                return downloaded_megabytes(new_phone(launch(driver)), host)

    return [[megabytes(source)] for source in sources]


class Figure(NamedTuple):
    measure: Callable[[Sequence[Source], int], Samples]
    name: str
    unit: str
    target: float


FIGURES = {
    "move": Figure(lambda *given: asyncio.run(move(*given)), "CPU for a move", "ms", 0.7),
    "seal": Figure(lambda *given: asyncio.run(seal(*given)), "CPU for a seal", "ms", 1),
    "button": Figure(button, "Until Deal works", "s", 0.7),
    "lone-button": Figure(lone_button, "A page with only Deal", "s", 0.7),
    "memory": Figure(lambda *given: asyncio.run(memory(*given)), "Memory a phone", "KB", 1.1),
    "download": Figure(download, "Offline download", "MB", 1.1),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="3014a85", help="by default the first release")
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=FIGURES)
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    allow_many_sockets()
    with unpacked(options.commit) as source:
        for measure, name, unit, target in map(FIGURES.__getitem__, options.only):
            ours, theirs = measure((None, source), options.rounds)
            ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
            both = f"{median(ours):.2f} {unit} over {median(theirs):.2f} {unit}"
            spread = f" ({min(ratios):.2f} to {max(ratios):.2f})" if len(ratios) > 1 else ""
            report(f"{name}, {both}{spread}", median(ratios), target, "x")


if __name__ == "__main__":
    main()
