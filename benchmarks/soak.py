"""Rooms, evenings and daily rides coming and going on one server, whose memory must level off."""

import argparse
import asyncio
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from harness.servers import Server
from ride_the_bus.engine.rules import PRESETS

from .evenings import Evening
from .line import Line
from .parties import seat_parties
from .phones import PATIENCE, gathered, megabytes, open_house
from .targets import report

ROOMS_A_WAVE = 100
GAMES_AN_EVENING = 2
# The default cache would still be filling when a short run ends.
SMALL_CACHE = "--limit=cached_moves=2000"


async def wave(server: Server, rng: Random, tally: Counter[str]) -> None:
    """Many rooms of Party at the full rate, beside an evening that begins with each game."""

    async def evening(first: str) -> None:
        games = [first, *rng.sample(sorted(PRESETS.keys() - {first}), GAMES_AN_EVENING - 1)]
        async with Line(server.port) as line:
            await Evening(server.port, line, rng, tally).play(games)
            await Evening(server.port, line, rng, tally).ride_todays()

    async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as tasks:
        for game in PRESETS:
            tasks.create_task(evening(game))
        async with gathered(await seat_parties(server.port, ROOMS_A_WAVE), server) as crowd:
            await crowd.play(seconds=1)


async def soak(database: Path, minutes: int) -> None:
    sizes: list[float] = []
    rng, tally = Random(1), Counter[str]()
    with open_house(database, SMALL_CACHE) as server:
        end = time.monotonic() + minutes * 60
        while time.monotonic() < end:
            await wave(server, rng, tally)
            sizes.append(megabytes(server))
        assert not server.log, server.log
    print(", ".join(f"{count:,} {what}" for what, count in sorted(tally.items())))
    assert all(tally.values())
    halfway, last = sizes[len(sizes) // 2], sizes[-1]
    name = f"Memory after {len(sizes)} waves, {last:.0f} MB over {halfway:.0f} MB halfway"
    report(name, last / halfway, 1.05, "x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=1, help="a release is soaked for 20")
    with TemporaryDirectory() as folder:
        asyncio.run(soak(Path(folder) / "games.db", parser.parse_args().minutes))


if __name__ == "__main__":
    main()
