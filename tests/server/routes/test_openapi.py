"""The real server, held to its own description."""

import json
import subprocess
import sys
from random import Random

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openapi_spec_validator import OpenAPIV31SpecValidator
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from harness.servers import Server, environment
from ride_the_bus import Game
from ride_the_bus.engine.rules import PRESETS
from ride_the_bus.server.routes.api import create_api
from tests.manual import blocks
from tests.server.clients import Bot, Client

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
GAMES, GAME = "/api/v1/games", "/api/v1/games/{id}"
RECORD, MOVES = f"{GAME}/record", f"{GAME}/moves"
PLAYERS = [{"name": "Ada"}, {"name": "Bo"}, {"name": "Robo", "cpu": "easy"}]


@pytest.fixture(scope="module")
def document(server):
    return Client(server).get("/api/v1/openapi.json").raise_for_status().json()


@pytest.fixture(scope="module")
def api(document):
    return schemathesis.openapi.from_dict(document)


def operation(api, path):
    return api[path]["POST" if path in (GAMES, MOVES) else "GET"]


def described(api, path, answer):
    case = operation(api, path).Case(path_parameters={"id": "any"})
    case.validate_response(answer, checks=CHECKS)
    return answer


def test_it_is_valid_openapi_and_names_every_route(document):
    OpenAPIV31SpecValidator(document).validate()
    routes = {f"/api/v1{route.canonical}" for route in create_api(None).router.resources()}
    assert set(document["paths"]) == routes - {"/api/v1/openapi.json"} | {"/healthz"}


HOUSE_RULES = {"opening": "deal", "hands": "hidden", "co_driver": True, "bus": "gauntlet"}


@pytest.mark.parametrize(
    ("preset", "rules"), [*((preset, {}) for preset in PRESETS), ("busfahrer", HOUSE_RULES)]
)
def test_every_answer_of_a_whole_game_is_as_described(server, api, preset, rules):
    rng, onlooker = Random(1), Client(server)
    bot = Bot(server, {"game": preset, "rules": rules, "players": PLAYERS})
    while bot.state["moves"]:
        described(api, MOVES, bot.move(**rng.choice(bot.state["moves"]))).raise_for_status()
        if bot.state["version"] < 8 or not bot.state["moves"]:
            described(api, GAME, onlooker.get(bot.path))
            described(api, RECORD, onlooker.get(f"{bot.path}/record"))


def test_every_refusal_is_as_described(api, tmp_path):
    flags = "--limit=games_per_hour=2", "--public-url=http://127.0.0.1/bus"
    with Server(tmp_path / "games.db", *flags) as server:
        bot, stranger = Bot(server), Client(server)
        moves, red = f"{bot.path}/moves", {"move": "red", "version": 0}
        answers = [
            (GAMES, stranger.post(GAMES, json={"players": PLAYERS})),
            (MOVES, bot.post(moves, content="{")),
            (MOVES, stranger.post(moves, json=red)),
            (GAMES, stranger.post(GAMES, headers={"origin": "http://elsewhere.test"})),
            (GAME, stranger.get(f"{GAMES}/none")),
            (MOVES, bot.post(moves, json=red | {"version": 9})),
            (MOVES, bot.post(moves, content=" " * 40_000)),
            (MOVES, bot.post(moves, json=red | {"card": "9H"})),
            (GAMES, stranger.post(GAMES, json={"players": PLAYERS})),
        ]
        statuses = [described(api, *answer).status_code for answer in answers]
        assert statuses == [201, 400, 401, 403, 404, 409, 413, 422, 429]
        assert stranger.get("/bus/api/v1/openapi.json").json()["servers"] == [{"url": "/bus"}]


@pytest.mark.parametrize("mode", GenerationMode, ids=lambda mode: mode.value)
@pytest.mark.parametrize("path", [GAMES, MOVES])
@settings(max_examples=30, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_requests_made_from_the_description_get_described_answers(server, api, path, mode, data):
    bot = Bot(server)
    case = data.draw(operation(api, path).as_strategy(generation_mode=mode))
    body = case.body if isinstance(case.body, bytes) else json.dumps(case.body, default=str)
    described(api, path, bot.post(path.format(id=bot.id), content=body))


def test_the_manuals_bot_plays_a_game_to_its_end(server):
    [program] = blocks("http-api.md", "python")
    command = [sys.executable, "-c", program, server.url]
    printed = subprocess.check_output(command, text=True, env=environment(no_proxy="*"), timeout=60)
    *scores, record = printed.splitlines()
    game = Game.replay(Client(server).get(record).json())
    assert game.over
    assert scores == [f"{each['name']} {each['score']}" for each in game.state["players"]]
