"""Rooms coming and going on one server, whose memory must level off."""

import argparse
import asyncio
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from .parties import seat_parties
from .phones import open_house, play
from .targets import report

ROOMS = 2_000
WAVE = 100
# The default cache would still be filling when a short run ends.
SMALL_CACHE = "--limit=cached_moves=2000"


async def soak(database: Path, minutes: int) -> None:
    parties = cycle(await seat_parties(database, ROOMS))
    sizes: list[float] = []
    with open_house(database, SMALL_CACHE) as server:
        end = time.monotonic() + minutes * 60
        while time.monotonic() < end:
            figures = await play(server, list(islice(parties, WAVE)), seconds=1)
            sizes.append(figures.megabytes)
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
