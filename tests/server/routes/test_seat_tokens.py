"""Bots that play each other, each with a token for its own seat."""

from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random

import httpx
import pytest
from aiohttp.test_utils import TestServer

from harness.servers import Server
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import dealing, turns
from ride_the_bus.server.app import create_app
from ride_the_bus.server.guards.devices import device_of, new_token
from ride_the_bus.server.guards.gate import Gate
from ride_the_bus.server.settings import Settings
from tests.rooms.parties import dealt, with_game
from tests.twins import NAMES, RULES, twins

PLAYERS = [{"name": "Ada"}, {"name": "Bo"}, {"name": "Robo", "cpu": "hard"}]


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    database = tmp_path_factory.mktemp("tokens") / "games.db"
    with Server(database) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


class Table:
    def __init__(self, api, game):
        made = api.post("/api/v1/games", json={"game": game, "players": PLAYERS}).json()
        self.api, self.path = api, f"/api/v1/games/{made['id']}"
        self.token, self.seat_tokens = made["token"], made["seat_tokens"]

    def state(self, token=""):
        return self.api.get(self.path, headers=bearer(token)).json()

    def move(self, token, **move):
        move["version"] = self.state()["version"]
        return self.api.post(f"{self.path}/moves", json=move, headers=bearer(token))


def bearer(token):
    return {"authorization": f"Bearer {token}"} if token else {}


def test_a_seats_token_plays_only_its_own_seat(api):
    table = Table(api, "party")
    ada, bo, robo = table.seat_tokens
    assert robo is None
    for move in {"move": "red"}, {"move": "leave", "seat": 0}, {"move": "join", "name": "Eve"}:
        assert table.move(bo, **move).status_code == 403
    assert table.move(ada, move="red").json()["version"] == 1
    assert table.move(bo, move="leave", seat=1).json()["players"][1]["out"]


def test_each_token_sees_its_own_hands_and_the_record_waits_for_the_showdown(api):
    table = Table(api, "bluff")
    ada, bo, _ = table.seat_tokens
    table.move(ada, move="red")
    verdict = table.move(bo, move="red").json()["verdict"]
    assert (verdict["card"], "reason" in verdict) == (None, False)
    assert table.state(bo)["moves"] == [{"move": "higher"}, {"move": "lower"}]
    assert "wins" in table.state(ada)["moves"][0]
    for token, seen in ("", []), (ada, [0]), (bo, [1]), (table.token, [0, 1]):
        hands = [player["hand"] for player in table.state(token)["players"]]
        assert [seat for seat, hand in enumerate(hands) if hand != [None]] == seen
    while (state := table.state())["stage"] in ("calls", "pyramid"):
        assert api.get(f"{table.path}/record", headers=bearer(table.token)).status_code == 403
        move = {key: value for key, value in state["moves"][-1].items() if key in ("move", "to")}
        table.move(table.seat_tokens[state["turn"] or 0], **move).raise_for_status()
    assert None not in [card for player in state["players"] for card in player["hand"]]
    assert api.get(f"{table.path}/record").status_code == 200


@asynccontextmanager
async def client_of(gate):
    async with TestServer(create_app(gate)) as server:
        games = str(server.make_url("/api/v1/games"))
        async with httpx.AsyncClient(base_url=games, verify=False, trust_env=False) as client:
            yield client


async def answers(gate, room, tokens):
    """Reading, and moves that are refused: as stale, as illegal, or as somebody else's."""
    version, sent = room.game.version, []
    moves = [{"move": "red", "version": version + 1}, {"move": "bank", "version": version}]
    async with client_of(gate) as client:
        for headers in map(bearer, tokens):
            sent += [await client.get(room.id + path, headers=headers) for path in ("", "/record")]
            sent += [await client.post(f"{room.id}/moves", json=m, headers=headers) for m in moves]
    return [(each.status_code, {**each.headers, "date": ""}, each.content) for each in sent]


@pytest.mark.anyio
@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
async def test_no_answer_depends_on_a_card_that_the_token_may_not_see(store, location, rules):
    gate, ada, cy = Gate(store, Settings(location)), new_token(), new_token()
    keys = (device_of(ada), "", device_of(cy), "")
    for pair in twins(rules, 0)[::4]:
        sent = []
        for game in pair:
            room = dealing.open_on_one_phone(game, "host", gate.rng)
            for person in room.people:
                room = room.with_person(replace(person, token_hash=keys[person.id]))
            sent.append(await answers(gate, await store.save(None, room), (ada, cy, "")))
        assert sent[0] == sent[1]
        assert [status for status, *_ in sent[0][:3]] == [200, 403, 409]


@pytest.mark.anyio
@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_a_leavers_name_does_not_show_their_cards(store, location):
    room, token = with_game(dealt(*NAMES[1:]), twins(RULES["at once"], 0)[3][0]), new_token()
    room = roster.come_back(roster.remove_player(room, "Bo", 1), device_of(token), 1)
    await store.save(None, room)
    async with client_of(Gate(store, Settings(location))) as client:
        state = (await client.get(room.id, headers=bearer(token))).json()
    assert state["players"][1]["hand"] == [None]


@pytest.mark.anyio
@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_a_game_dealt_since_the_room_was_read_does_not_pass_for_an_old_one(store, location):
    gate = Gate(store, Settings(location))
    room = await gate.registry.save(None, dealt("Bo", game="bluff"))
    later = dealing.deal(room, "Ada", room.moment, Random(1))
    later = await store.save(room, later)
    await store.save(later, turns.play(later, "Ada", later.moment, later.game.moves[0], Random(1)))
    async with client_of(gate) as client:
        assert (await client.get(f"{room.id}.2/record")).status_code == 404
