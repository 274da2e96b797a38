"""Whatever is sent, the answer is never a server error."""

import json
import re
import socket
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.servers import Server
from ride_the_bus import Game
from ride_the_bus.engine.moves import MOVE_NAMES
from tests.server.clients import HANDSHAKE, Bot, Client, Phone

TEXT = st.text(st.characters(exclude_categories=()), max_size=30)
KEYS = ["game", "rules", "players", "move", "version", "to", "amount", "seat", "name", "cpu"]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | st.sampled_from(MOVE_NAMES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=8,
)
FIELDS = st.dictionaries(
    st.sampled_from(["game", "count", "move", "give", "person", "name", "cpu", "answer", "code"]),
    st.text(max_size=30) | st.sampled_from(["party", "red", "yes", "0", "1", "-1", "99"]),
)
ACTIONS = st.sampled_from(["deal", "room", "setup", "add", "rename", "remove", "host", "answer"])
PAGES = st.sampled_from(["/", "/setup", "/settings", "/join", "{room}", "{room}/players"])
REQUESTS = [
    HANDSHAKE,
    HANDSHAKE.replace(b"/live/", b"/live/join?code=BCHJKM"),
    b"GET /api/v1/games/1/ HTTP/1.1\r\nHost: x:1\r\nAuthorization: Bearer x\r\n\r\n",
    b"GET /help?back=/ HTTP/1.1\r\nHost: x\r\nAccept-Language: de;q=1\r\n"
    b"Cookie: memory=1.x\r\n\r\n",
    b"HEAD /static/0/icon.svg HTTP/1.0\r\nAccept-Encoding: gzip\r\nX-Forwarded-For: ::1\r\n\r\n",
    b"POST / HTTP/1.1\r\nHost: x\r\nConnection: upgrade\r\nUpgrade: h2c\r\n"
    b"Content-Length: 7\r\n\r\ndo=room",
    b"POST /api/v1/games HTTP/1.1\r\nHost: x\r\n"
    b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
    b"CONNECT / HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\n\r\n",
]
ODDITIES = [
    *(bytes([byte]) for byte in b'\0\t\n "#%,/:;?@[\\]\x7f\xff'),
    *(b"", b"\r\n", b"%0a", b"%ff", b"\xc3\xa9", b"0" * 5_000, b"x" * 9_000),
    *(b"\r\n" + line for line in (b"Host: [", b"Content-Length: 1", b"Origin: a\r\nOrigin: b")),
    b"\r\nSec-WebSocket-Protocol: \xff",
]
# aiohttp itself answers 500 to an Expect header that is not UTF-8, before any of our code runs.
UNREADABLE_EXPECT = re.compile(rb"Expect:.*\xff")
FRAMES = [b"\x81\x81\0\0\0\0\xff", b"\x88\x80\0\0\0\0", b"\x89\x80\0\0\0\0", b"\x80\x80\0\0\0\0"]


@settings(max_examples=60)
@given(body=st.dictionaries(st.sampled_from(KEYS), JSON))
def test_any_json(server, body):
    bot = Bot(server)
    assert bot.post("/api/v1/games", content=json.dumps(body)).status_code < 500
    moved = bot.post(f"{bot.path}/moves", content=json.dumps({"version": 0} | body))
    assert moved.status_code < 500
    assert len(bot.log()) == moved.is_success


@settings(max_examples=60)
@given(page=PAGES, do=ACTIONS, fields=FIELDS)
def test_any_form_or_query(server, page, do, fields):
    phone = Phone(server)
    path = page.format(room=phone.deal())
    assert phone.get(path, params=fields).status_code < 500
    assert phone.submit(path, do=do, number=1, version=0, **fields).status_code < 500


@pytest.mark.parametrize(
    "setup",
    [
        {"game": "bluff", "rules": {"pyramid": 3}},
        {"game": "hop-off", "rules": {"order": "together", "trips": 3}},
        {"game": "busfahrer", "rules": {"order": "together", "pyramid": 3}},
    ],
    ids=lambda setup: setup["game"],
)
def test_a_wrong_move_or_token_at_any_point_of_a_game_changes_nothing(server, setup):
    rng, players = Random(1), [{"name": "Ada"}, {"name": "Bo"}, {"cpu": "easy"}]
    client = Client(server)
    game = client.post("/api/v1/games", json=setup | {"players": players}).json()
    path, state = f"/api/v1/games/{game['id']}", game["state"]

    def send(move, token):
        headers, body = {"authorization": f"Bearer {token}"}, move | {"version": state["version"]}
        return client.post(f"{path}/moves", json=body, headers=headers)

    while state["moves"]:
        odd = {key: rng.choice([-1, 0, 1, 2, 99, "1", None]) for key in ("to", "amount")}
        odd["move"] = rng.choice(["give", "give", "keep", "believe", "doubt", "bank", "flip"])
        answer = send(odd, rng.choice([game["token"], *game["seat_tokens"]]))
        assert answer.status_code in (200, 401, 403, 422)
        if not answer.is_success:
            answer = send(rng.choice(state["moves"]), game["token"])
        state = answer.raise_for_status().json()
    assert Game.replay(client.get(f"{path}/record").json()).state == state


def damaged(rng, data):
    for _ in range(rng.randrange(3)):
        at = rng.randrange(len(data) + 1)
        data = data[:at] + rng.choice(ODDITIES) + data[at + rng.randrange(2) :]
    return data


def test_no_bytes_and_no_hang_up_write_to_the_log(tmp_path):
    rng = Random(1)
    with Server(tmp_path / "games.db") as server:
        for _ in range(2_000):
            # Everything is drawn first, so that a late answer cannot change what is sent next.
            requests = damaged(rng, b"".join(rng.choices(REQUESTS, k=rng.randint(1, 2))))
            frames = damaged(rng, b"".join(rng.choices(FRAMES, k=2)))
            patience = rng.choice([0, 0.02])
            with socket.create_connection(("127.0.0.1", server.port), 30) as client:
                client.sendall(requests)
                client.settimeout(patience)
                with suppress(OSError):
                    has_failed = client.recv(12).endswith(b" 500")
                    assert not has_failed or UNREADABLE_EXPECT.search(requests), requests
                    client.sendall(frames)
        assert Bot(server).move().is_success
        assert (server.stop(), server.log) == (0, "")
