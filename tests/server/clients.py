"""A bot on the API and a phone on the pages, each speaking to a real server."""

import re
import ssl
from functools import cache

import httpx
from websockets.sync.client import connect

HANDSHAKE = (
    b"GET /live/ HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@cache
def _no_certificates():
    """Loading them for every client would take longer than most tests."""
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Client(httpx.Client):
    def __init__(self, server, **headers):
        super().__init__(
            base_url=server.url,
            headers={name.replace("_", "-"): value for name, value in headers.items()},
            verify=_no_certificates(),
            trust_env=False,
            timeout=30,
            limits=httpx.Limits(max_keepalive_connections=0),
        )


class Bot(Client):
    def __init__(self, server, setup=None):
        super().__init__(server)
        setup = setup or {"players": [{"name": "Ada"}, {"name": "Bo"}]}
        created = self.post("/api/v1/games", json=setup).raise_for_status().json()
        self.id, self.token, self.state = created["id"], created["token"], created["state"]
        self.headers["authorization"] = f"Bearer {self.token}"
        self.path = f"/api/v1/games/{self.id}"

    def move(self, **entry):
        """With no entry, the first legal move."""
        first = {k: v for k, v in self.state["moves"][0].items() if k in ("move", "to")}
        body = {"version": self.state["version"]} | (entry or first)
        answer = self.post(f"{self.path}/moves", json=body)
        if answer.is_success:
            self.state = answer.json()
        return answer

    def log(self):
        return self.get(f"{self.path}/record").raise_for_status().json()["log"]


class Phone(Client):
    """It posts as the script does."""

    root = ""
    """The path that the game is served under."""

    def cookie(self, kind):
        return next(value for name, value in self.cookies.items() if f"-{kind}-" in name)

    def fail_over_to(self, server):
        """As behind a load balancer: another server answers under the same name."""
        self.headers.setdefault("host", self.base_url.netloc.decode())
        self.base_url = server.url

    def submit(self, path, **fields):
        return self.post(path, data=fields, headers={"x-screen": "1"})

    def deal(self):
        return self._start(do="deal", count=2)

    def open_room(self):
        """The room's path and its code."""
        path = self._start(do="room")
        return path, re.search(r">([A-Z]{6})<", self.get(path).text)[1]

    def join(self, code, name):
        return self.submit(f"/join/{code}", name=name).raise_for_status()

    def watch(self, path, **options):
        return connect(
            f"ws://{self.base_url.netloc.decode()}{self.root}/live{path.removeprefix(self.root)}",
            additional_headers={"cookie": "; ".join(map("=".join, self.cookies.items()))},
            proxy=None,
            **options,
        )

    def _start(self, **fields):
        started = self.submit(f"{self.root}/", game="party", **fields)
        return started.raise_for_status().headers["x-location"]


def next_screen(socket):
    return socket.recv(timeout=30)


def wait_for_screen(socket, phone, path):
    """Read on until the socket shows what a fresh request would. Gives the screens skipped."""
    wanted = phone.get(path, headers={"x-screen": "1"}).raise_for_status().text
    return sum(1 for _ in iter(lambda: next_screen(socket), wanted))


def game_path(room_path):
    return room_path.replace("/play/", "/api/v1/games/")
