"""A slow mobile connection to a server on loopback.

Chromium can throttle requests itself, but it does not delay a WebSocket's messages. A screen that
is pushed would then arrive before the tap could have reached the server.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Thread

ROUND_TRIP_MS = 150
DOWN_BYTES_A_SECOND = 1_600_000 / 8
UP_BYTES_A_SECOND = 750_000 / 8

_PACKET_BYTES = 1_460


@dataclass
class _Direction:
    """All connections share one direction's bandwidth, as they would share a radio."""

    bytes_a_second: float
    free_at: float = 0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        packets: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while (packet := await packets.get())[1]:
                await asyncio.sleep(packet[0] - time.monotonic())
                writer.write(packet[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(_PACKET_BYTES):
                self.free_at = max(self.free_at, time.monotonic()) + len(data) / self.bytes_a_second
                packets.put_nowait((self.free_at + ROUND_TRIP_MS / 2000, data))
        packets.put_nowait((0, b""))
        await delivering


@contextmanager
def slow_line_to(port: int) -> Iterator[str]:
    """The URL at which the server on that port answers slowly."""
    up, down = _Direction(UP_BYTES_A_SECOND), _Direction(DOWN_BYTES_A_SECOND)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        with suppress(asyncio.CancelledError):  # The line is closing.
            await asyncio.gather(up.carry(reader, to_server), down.carry(from_server, writer))

    with asyncio.Runner() as runner:
        listener = runner.run(asyncio.start_server(connect, "127.0.0.1", 0))
        loop = runner.get_loop()
        thread = Thread(target=loop.run_forever)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            listener.close()
