"""How many phones one server carries: its memory, its CPU for a move, and the wait for a screen."""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from ride_the_bus.server.running.network import allow_many_sockets

from .parties import SEATS, seat_parties
from .phones import MOVES_A_SECOND, gathered, megabytes, open_house


async def measure(rooms: int, rate: int, seconds: int) -> None:
    with TemporaryDirectory() as folder, open_house(Path(folder, "games.db")) as server:
        print(f"Memory at the start: {megabytes(server):.0f} MB")
        async with gathered(await seat_parties(server.port, rooms), server) as crowd:
            figures = await crowd.play(seconds, rate)
    print(f"Memory with {rooms * SEATS:,} phones: {figures.megabytes:.0f} MB")
    print(f"CPU for a move: {figures.cpu_ms:.1f} ms")
    print(f"From a tap to all four phones, p99 at {rate} moves a second: {figures.p99_ms:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=250)
    parser.add_argument("--rate", type=int, default=MOVES_A_SECOND, help="moves a second")
    parser.add_argument("--seconds", type=int, default=10)
    options = parser.parse_args()
    allow_many_sockets()
    asyncio.run(measure(options.rooms, options.rate, options.seconds))


if __name__ == "__main__":
    main()
