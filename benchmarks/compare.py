"""The working tree beside a commit, in one run. The two take turns, so both meet the same load."""

import argparse
import asyncio
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from harness.chromium import launch, viewport
from harness.commits import unpacked
from harness.servers import Server, running
from harness.static_host import StaticHost
from ride_the_bus.server.running.network import allow_many_sockets

from . import frames
from .browsing import seconds_to_deal, slow_down, time_taps
from .offline import downloaded_megabytes, new_phone
from .parties import SEATS, seat_parties
from .phones import gathered, open_house
from .slow_line import ROUND_TRIP_MS, slow_line_to
from .targets import report

ROOMS = 100
MORE_ROOMS = 400
OLD_LIBRARIES = "starlette==1.11.2 uvicorn==0.58.0 httptools==0.9.0"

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


async def move(sources: Sequence[Source], rounds: int) -> Samples:
    costs: Samples = [[], []]
    async with AsyncExitStack() as stack:
        crowds = []
        for server in map(stack.enter_context, map(serving, sources)):
            parties = await seat_parties(server.port, ROOMS)
            crowds.append(await stack.enter_async_context(gathered(parties, server)))
        for side in in_turns(rounds):
            costs[side].append((await crowds[side].play(1)).cpu_ms)
    return costs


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
    times: Samples = [[], []]
    with serving(sources[0]) as ours, serving(sources[1]) as theirs, sync_playwright() as driver:
        browser, urls = launch(driver), (ours.url, theirs.url)
        for url in urls:  # A server compiles a template when it first draws it.
            seconds_to_deal(browser, url)
        for side in in_turns(rounds):
            times[side].append(seconds_to_deal(browser, urls[side]))
    return times


def dropped_frames(size: str, sources: Sequence[Source], rounds: int) -> Samples:
    """A round is a whole game, so there are fewer of them."""
    shares: Samples = [[], []]
    with serving(sources[0]) as ours, serving(sources[1]) as theirs:
        for side in in_turns(max(1, rounds // 7)):
            server = (ours, theirs)[side]
            party = asyncio.run(frames.dealt(server))
            with sync_playwright() as driver:
                shares[side].append(frames.percent_dropped(launch(driver), server, party, size))
    return shares


def tap(sources: Sequence[Source], _rounds: int) -> Samples:
    def verdict_ms(source: Source) -> float:
        with (
            serving(source) as server,
            slow_line_to(server.port) as url,
            sync_playwright() as driver,
        ):
            page = launch(driver).new_page(viewport=viewport("phone"))
            page.goto(url, wait_until="networkidle")
            slow_down(page.context.new_cdp_session(page))
            taps = time_taps(page)
        print(f"The press is shown after {taps.press:.0f} ms {'then' if source else 'now'}, p95")
        return taps.verdict

    return [[verdict_ms(source)] for source in sources]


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
    ratio_target: float | None = None
    target: float | None = None
    """In the figure's own unit."""


FIGURES = {
    "phone": Figure(partial(dropped_frames, "phone"), "Frames dropped on a phone", "%", target=5),
    "television": Figure(
        partial(dropped_frames, "television"), "Frames dropped on a television", "%", target=5
    ),
    "button": Figure(button, "Until Deal works", "s", ratio_target=0.8),
    "tap": Figure(tap, "From a tap to its verdict, p95", "ms", target=ROUND_TRIP_MS + 100),
    "download": Figure(download, "Offline download", "MB", target=5.5),
    "move": Figure(lambda *given: asyncio.run(move(*given)), "CPU for a move", "ms", 1.5),
    "memory": Figure(lambda *given: asyncio.run(memory(*given)), "Memory a phone", "KB", 1.5),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Version 0.2.0 and earlier need: pip install " + OLD_LIBRARIES
    )
    parser.add_argument("commit", nargs="?", default="2721f3c", help="by default version 0.2.0")
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=FIGURES)
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    allow_many_sockets()
    with unpacked(options.commit) as source:
        for figure in (FIGURES[name] for name in options.only):
            ours, theirs = figure.measure((None, source), options.rounds)
            ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
            spread = f" ({min(ratios):.2f} to {max(ratios):.2f})" if len(ratios) > 1 else ""
            report(figure.name, median(ours), figure.target, figure.unit)
            report(f"  at {options.commit}", median(theirs), None, figure.unit)
            report(f"  ratio{spread}", median(ratios), figure.ratio_target, "x")


if __name__ == "__main__":
    main()
