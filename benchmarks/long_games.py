"""Sixteen phones in a very long ride: what a late move costs, and how long other rooms wait."""

import argparse
import asyncio
import json
import time
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, nullcontext
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import psutil

from harness.commits import unpacked
from harness.servers import Server

from .line import Line
from .parties import ONE_TURN, Party, open_room
from .phones import PATIENCE, Table, cpu_seconds, open_house, revision_of
from .targets import report

PHONES = 16
SAMPLE = 40  # moves
ENDLESS = {"bus": "higher-lower", "bus_length": "10", "bus_limit": "none"}
PAGES = {"the game": "", "the history": "/history"}


class Ride:
    """The rider always makes the worst call, and so stays on the bus."""

    def __init__(self, server: Server, party: Party) -> None:
        self.server, self.party = server, party
        self.api_path = party.path.replace("/play/", "/api/v1/games/")

    @asynccontextmanager
    async def watched(self, page: str = "") -> AsyncIterator[Table]:
        async with AsyncExitStack() as leaving:
            table = Table(self.party, [self.server.port], leaving)
            await table.sit_down(page)
            yield table

    async def state(self) -> Any:
        async with Line(self.server.port) as line:
            return json.loads((await line.get(self.api_path)).body)

    async def play(self, moves: int, table: Table | None = None) -> None:
        state = await self.state()
        async with Line(self.server.port) as line:
            for _ in range(moves):
                calls = (move for move in state["moves"] if move["move"] != "stop")
                worst = min(calls, key=lambda move: move.get("wins", 0))["move"]
                token, path = self.party.tokens[state["rider"]], f"{self.api_path}/moves"
                state = await line.call(path, token, move=worst, version=state["version"])
                if table:
                    await table.screens()

    async def cost_of_a_move(self, page: str) -> float:
        """In milliseconds of CPU, with every phone on that page."""
        process = psutil.Process(self.server.process.pid)
        async with self.watched(page) as table:
            before = cpu_seconds([process])
            await self.play(SAMPLE, table)
            return (cpu_seconds([process]) - before) / SAMPLE * 1000

    async def stop(self) -> None:
        state = await self.state()
        token, path = self.party.tokens[state["rider"]], f"{self.api_path}/moves"
        async with Line(self.server.port) as line:
            await line.call(path, token, move="stop", version=state["version"])

    async def press(self, table: Table, **form: object) -> None:
        """One of the host's buttons."""
        moment = {"number": 1, "version": (await self.state())["version"]}
        async with Line(self.server.port) as line:
            answer = await line.submit(self.party.path, self.party.tokens[0], **moment, **form)
        await table.screens(revision_of(answer.body))

    async def all_open(self, path: str) -> None:
        async def open_it(token: str) -> None:
            async with Line(self.server.port) as line:
                await line.get(path, token)

        await asyncio.gather(*map(open_it, self.party.tokens))


@contextmanager
def holding_up(server: Server, name: str) -> Iterator[None]:
    """Report the longest wait of /healthz, which like a move needs the loop and the database."""
    done = Event()

    def longest_wait() -> float:
        longest = 0.0
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            while not (longest and done.wait(0.002)):
                start = time.perf_counter()
                connection.request("GET", "/healthz")
                connection.getresponse().read()
                longest = max(longest, time.perf_counter() - start)
        return longest

    with ThreadPoolExecutor(1) as bystander:
        waiting = bystander.submit(longest_wait)
        try:
            yield
        finally:
            done.set()
    report(f"Others wait, {name}", waiting.result() * 1000, 50, "ms")


async def draw_each_page(server: Server) -> None:
    """A template is compiled on its first use, which has nothing to do with a game's length."""
    async with Line(server.port) as line:
        solo = await open_room(line, 1, 0, **ENDLESS)
        await Ride(server, solo).stop()
        await line.submit(solo.path, solo.tokens[0], do="on", number=1, version=1)
        await line.get(f"{solo.path}/history")


async def measure(server: Server, moves: int) -> None:
    async with Line(server.port) as line:
        ride = Ride(server, await open_room(line, PHONES, PHONES * len(ONE_TURN), **ENDLESS))
        while (state := await ride.state())["stage"] == "tiebreak":
            token = ride.party.tokens[state["turn"] or 0]
            await line.call(f"{ride.api_path}/moves", token, move="flip", version=state["version"])
    early = {name: await ride.cost_of_a_move(page) for name, page in PAGES.items()}
    await ride.play(moves - (await ride.state())["version"])
    print(f"{PHONES} phones, {moves:,} moves")
    for name, page in PAGES.items():
        with holding_up(server, f"moves with every phone on {name}"):
            late = await ride.cost_of_a_move(page)
        about = f"Late move over early, on {name}: {late:.1f} ms over {early[name]:.1f} ms"
        report(about, late / early[name], 2, "x")

    server.restart()
    await draw_each_page(server)
    with holding_up(server, "every phone comes back after a restart"):
        await ride.all_open(ride.party.path)
    with holding_up(server, "every phone opens the history"):
        await ride.all_open(f"{ride.party.path}/history")
    async with ride.watched() as table:
        with holding_up(server, "a name is corrected"):
            await ride.press(table, do="rename", person=0, name="Ida")
        with holding_up(server, "the ride ends and the results are shown"):
            await ride.stop()
            await ride.press(table, do="on")
        await ride.press(table, do="deal")
    with holding_up(server, "every phone fetches the earlier game's record"):
        await ride.all_open(f"{ride.api_path}/record")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1000, help="at most 19,000")
    parser.add_argument("--commit", help="measure this commit instead of the working tree")
    options = parser.parse_args()
    with (
        unpacked(options.commit) if options.commit else nullcontext() as source,
        TemporaryDirectory() as folder,
        open_house(Path(folder, "games.db"), source=source) as server,
    ):
        asyncio.run(asyncio.wait_for(measure(server, options.moves), PATIENCE))


if __name__ == "__main__":
    main()
