"""Playing by public ways alone, so that one script drives a release and today's code alike."""

import json
import re
import ssl
from functools import cache
from random import Random
from urllib.parse import urlencode
from zlib import crc32

import httpx

_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Loading them is slow.


@cache
def _recorded_host(tag):
    """A cookie's tag ties it to the port on which the release was recorded, which was random."""
    hosts = (f"127.0.0.1:{port}" for port in range(65_536))
    return next(host for host in hosts if crc32(f"False {host}".encode()) == int(tag, 16))


class Phone(httpx.Client):
    """A browser with no script."""

    def __init__(self, server, cookies=None):
        super().__init__(
            base_url=server.url,
            verify=_NO_CERTIFICATES,
            trust_env=False,
            follow_redirects=True,
            timeout=30,
            limits=httpx.Limits(max_keepalive_connections=0),
        )
        for name, value in (cookies or {}).items():
            self.cookies.set(name, value, domain=self.base_url.host)
            if name.startswith("ride-the-bus-"):
                self.headers["host"] = _recorded_host(name.rpartition("-")[2])

    def open(self, path):
        return self.get(path).raise_for_status().text

    def submit(self, path, **fields):
        """The path that the form leads to."""
        return self.post(path, data=fields).raise_for_status().url.path

    def read(self, room, number, part=""):
        """The state of one of the room's games, or its "/record"."""
        # A locked room answers only to a seat's token, which is what the device cookie holds.
        token = next((cookie.value for cookie in self.cookies.jar if "device" in cookie.name), None)
        headers = {"authorization": f"Bearer {token}"} if token else {}
        address = f"{room.replace('/play/', '/api/v1/games/')}.{number}{part}"
        return self.get(address, headers=headers).raise_for_status().json()


class OfflinePhone:
    """The offline site's worker, less the browser."""

    def __init__(self, saved=""):
        self.saved, self._rng = saved, Random(1)

    def open(self, path):
        return self._ask(path)["body"]

    def submit(self, path, **fields):
        return self._ask(path, form=urlencode(fields))["address"].removeprefix("?")

    def read(self, room, _number, part=""):
        from ride_the_bus import Game  # Late, as the recorder first chooses which commit that is.

        record = json.loads(self.open(f"{room}/record"))
        return record if part else Game.replay(record).state

    def _ask(self, path, **form):
        from ride_the_bus.offline.bridge import answer

        request = {"address": f"?{path}", "languages": "en", "assets": "static/", **form}
        reply = answer(request, self.saved, self._rng)
        assert reply["status"] == 200, reply["body"]
        self.saved = reply["saved"] or self.saved
        return reply


class Table:
    """A room, and the phone of each person in it by name. The first is the host's."""

    def __init__(self, path, phones, number=1):
        self.path, self.phones, self.number = path, phones, number
        self.host = next(iter(phones.values()))

    @property
    def state(self):
        return self.host.read(self.path, self.number)

    def press(self, phone, **fields):
        version = self.state["version"] if self.number else -1
        phone.submit(self.path, number=self.number, version=version, **fields)

    def deal(self, **rules):
        self.press(self.host, do="deal", **rules)
        self.number += 1

    def take_sides(self):
        """Everyone who is asked bets against the rider."""
        self.press(self.host, do="on")  # The screen may still show the last card.
        for phone in self.phones.values():
            page = phone.open(self.path)
            if 'name="side"' in page:
                self.press(phone, side="no", seat=re.search(r'name="seat" value="(\d+)"', page)[1])

    def play_until(self, is_there):
        """The state in which `is_there` first holds."""
        state, has_taken_sides = self.state, False
        while not is_there(state):
            seat = state["turn"]
            name = None if seat is None else state["players"][seat]["name"]
            form = {"do": "computer"} if name and name not in self.phones else _form_for(state)
            phone = self.phones.get(name, self.host)
            phone.submit(self.path, number=self.number, version=state["version"], **form)
            before, state = state, self.state
            if state == before and state["stage"] == "bus" and not has_taken_sides:
                self.take_sides()
                has_taken_sides = True
            else:
                assert state["version"] == before["version"] + 1
        return state


def choose(state):
    """The call with the best odds. Matches are kept, so that a pyramid ends in a tie."""
    best = max(state["moves"], key=lambda move: (move["move"] == "keep", move.get("wins", 0)))
    return {key: best[key] for key in ("move", "to") if key in best}


def is_over(state):
    return state["stage"] == "over"


def _form_for(state):
    move = choose(state)
    return {move["move"]: move["to"]} if "to" in move else move
