"""A browser has one jar of cookies for all ports and programs of a host."""

import pytest

from harness.servers import Server
from ride_the_bus.ui.memory.cookie import read_memory
from tests.server.clients import Phone

RED = {"move": "red", "number": 1, "version": 0}
TOKEN = "t" * 43


@pytest.fixture(scope="module")
def neighbour(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("neighbour") / "games.db") as running:
        yield running


def keeps_its_game(phone, path):
    return path in phone.get("/").text and phone.submit(path, **RED).status_code == 200


@pytest.mark.parametrize("value", ["tablet", TOKEN, "1.5", ""])
def test_another_apps_cookies_take_nothing_away(server, value):
    phone = Phone(server)
    path = phone.deal()
    for name in ("device", "memory"):
        phone.cookies.set(name, value, "127.0.0.1")
    assert keeps_its_game(phone, path)


def test_two_servers_on_one_host_each_keep_their_own(server, neighbour):
    phone = Phone(server)
    first = phone.deal()
    phone.base_url = neighbour.url
    second = phone.deal()
    assert keeps_its_game(phone, second)
    phone.base_url = server.url
    assert keeps_its_game(phone, first)


def test_a_server_that_moves_to_another_port_keeps_its_players(server):
    phone = Phone(server)
    path = phone.deal()
    cookies = "; ".join(map("=".join, phone.cookies.items()))
    assert keeps_its_game(Phone(server, host="127.0.0.1:1", cookie=cookies), path)


@pytest.mark.parametrize("order", [1, -1])
def test_released_cookies_are_taken_over_even_beside_another_apps(server, order):
    before = Phone(server)
    path = before.deal()
    jar = [f"device={before.cookie('device')}; memory={before.cookie('memory')}"]
    jar.append("device=tablet; memory=8GB")
    phone = Phone(server)
    phone.get("/help", headers={"cookie": "; ".join(jar[::order])})
    assert read_memory(phone.cookie("memory")) == read_memory(before.cookie("memory"))
    assert keeps_its_game(phone, path)
    assert "set-cookie" not in phone.get("/help").headers
