"""What one connection may cost, seen from outside a real server."""

import json
import signal
import socket
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection

import psutil
import pytest
from websockets.frames import Frame, Opcode

from harness.servers import Server
from tests.server.clients import HANDSHAKE, Bot, Phone, next_screen, wait_for_screen

FEW_MEGABYTES = 8_000_000
FLOOD_BYTES = 3 * FEW_MEGABYTES
GET = b"GET /help HTTP/1.1\r\nHost: x\r\n\r\n"
LARGE_GET = GET[:-2] + (b"a: " + b"b" * 16_000 + b"\r\n") * 60 + b"\r\n"
POST = b"POST /api/v1/games HTTP/1.1\r\nHost: x\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
SIXTEEN = {"game": "classic", "players": [{"name": f"Guest {seat}"} for seat in range(16)]}
# The server as it is, but for a clock that each SIGUSR1 moves on by a little over two minutes.
WITH_A_MOVABLE_CLOCK = """
import asyncio, signal, sys, uvloop
from ride_the_bus.cli import main

class Loop(asyncio.SelectorEventLoop):
    skipped = 0
    def time(self):
        return super().time() + Loop.skipped

signal.signal(signal.SIGUSR1, lambda *_: setattr(Loop, "skipped", Loop.skipped + 125))
uvloop.new_event_loop = Loop
sys.exit(main())
"""


def frame(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def connect_with_a_small_buffer(server):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4_096)
    client.connect(("127.0.0.1", server.port))
    return client


def flood(client, unit):
    """Send until the server stops reading or hangs up, and read nothing."""
    client.settimeout(0.5)
    piece = unit * (1 + 50_000 // len(unit))
    with suppress(TimeoutError, ConnectionError):
        for _ in range(FLOOD_BYTES // len(piece)):
            client.sendall(piece)


@pytest.fixture(scope="module")
def flooded(tmp_path_factory):
    """It has drawn its pages once, so that compiling them does not count as growth."""
    with Server(tmp_path_factory.mktemp("flooded") / "games.db") as server:
        phone = Phone(server)
        phone.get("/help")
        with phone.watch("/") as live:
            next_screen(live)
        yield server
        assert server.log == ""


FLOODS = {
    "gets": (b"", GET),
    "posts": (b"", POST + b"Content-Length: 2\r\n\r\n{}"),
    "large gets": (b"", LARGE_GET),
    "large gets behind small ones": (GET * 12, LARGE_GET),
    "headers": (POST, b"a: b\r\n"),
    "one header": (POST + b"a: ", b"b"),
    "body": (CHUNKED, b"100\r\n" + b"x" * 256 + b"\r\n"),
    "trailers": (CHUNKED + b"0\r\n", b"Trailer: " + b"x" * 99 + b"\r\n"),
    "messages": (HANDSHAKE, frame(Opcode.TEXT, b"ping")),
    "ignored messages": (HANDSHAKE, frame(Opcode.TEXT, b"x" * 200)),
    "fragments": (HANDSHAKE + frame(Opcode.TEXT, b"", False), frame(Opcode.CONT, b"x", False)),
    "pings": (HANDSHAKE, frame(Opcode.PING, b"x" * 125)),
    "empty pings": (HANDSHAKE, frame(Opcode.PING, b"")),
}


@pytest.mark.parametrize(("opening", "unit"), FLOODS.values(), ids=FLOODS)
def test_a_client_that_floods_and_never_reads_holds_little_and_stops_nobody(flooded, opening, unit):
    process, bot = psutil.Process(flooded.process.pid), Bot(flooded)
    before = process.memory_info().rss
    with connect_with_a_small_buffer(flooded) as client:
        client.sendall(opening)
        flood(client, unit)
        assert bot.move().is_success
        assert process.memory_info().rss - before < FEW_MEGABYTES


def test_a_slow_phone_holds_up_no_save_and_skips_to_the_newest_screen(server):
    bot, phone = Bot(server, SIXTEEN), Phone(server)
    path = f"/play/{bot.id}"
    with phone.watch(path, sock=connect_with_a_small_buffer(server), max_queue=1) as slow:
        for _ in range(80):
            bot.move().raise_for_status()
        assert wait_for_screen(slow, phone, path) < 60
        slow.send("ping")
        assert next_screen(slow) == "pong"


def test_a_client_that_has_stopped_reading_does_not_keep_the_server_from_stopping(tmp_path):
    with Server(tmp_path / "games.db") as server, connect_with_a_small_buffer(server) as client:
        client.sendall(HANDSHAKE)
        flood(client, frame(Opcode.PING, b"x" * 125))
        assert (server.stop(signal.SIGTERM), server.log) == (0, "")
    assert not (tmp_path / "games.db-wal").exists()


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_post_that_offers_http_2_is_answered(server, is_chunked):
    """Java's client, and curl with --http2, make this offer."""
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAM"}
    body = json.dumps({"players": [{"name": "Ada"}]}).encode()
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        for _ in range(2):
            connection.request("POST", "/api/v1/games", [body] if is_chunked else body, offer)
            answer = connection.getresponse()
            assert (answer.status, b'"Ada"' in answer.read()) == (201, True)


def test_an_idle_connection_outlasts_two_minutes_but_not_four(tmp_path):
    server = Server(tmp_path / "games.db")
    server.command[:3] = [sys.executable, "-c", WITH_A_MOVABLE_CLOCK]

    def let_two_minutes_pass():
        """A request before lets the server finish its work, and one after wakes its timers."""
        Phone(server).get("/healthz").raise_for_status()
        server.process.send_signal(signal.SIGUSR1)
        Phone(server).get("/healthz").raise_for_status()

    with server, socket.create_connection(("127.0.0.1", server.port), 20) as idle:
        for _ in range(2):
            idle.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
            assert idle.recv(4_096).startswith(b"HTTP/1.1 200")
            let_two_minutes_pass()
        let_two_minutes_pass()
        assert idle.recv(1) == b""
