"""A browser has one jar of cookies for all ports and programs of a host."""

from zlib import crc32

import pytest

from harness.servers import Server
from ride_the_bus.ui.memory.cookie import read_memory
from tests.server.clients import Phone

RED = {"move": "red", "number": 1, "version": 0}
KINDS = ("device", "memory")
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


def as_stored_by_0_2(phone, is_secure, site):
    tag = f"{crc32(f'{is_secure} {site}'.encode()):08x}"
    return "; ".join(f"ride-the-bus-{kind}-{tag}={phone.cookie(kind)}" for kind in KINDS)


def test_another_ports_cookies_are_not_copied(server, neighbour):
    phone = Phone(server)
    phone.deal()
    phone.base_url = neighbour.url
    assert "set-cookie" not in phone.get("/help").headers


@pytest.mark.parametrize("site", ["bus.example", "https://bus.example", "http://bus.example"])
@pytest.mark.parametrize("was_secure", [False, True])
@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookies_of_0_2_for_this_host_are_kept_under_either_scheme(
    server, site, was_secure, scheme
):
    before = Phone(server)
    path = before.deal()
    jar = as_stored_by_0_2(before, was_secure, site)
    phone = Phone(server, host="bus.example", x_forwarded_proto=scheme, cookie=jar)
    assert keeps_its_game(phone, path)


def test_cookies_of_0_1_are_copied_once(server):
    before = Phone(server)
    path = before.deal()
    phone = Phone(server)
    phone.get("/help", headers={"cookie": "; ".join(f"{k}={before.cookie(k)}" for k in KINDS)})
    assert read_memory(phone.cookie("memory")) == read_memory(before.cookie("memory"))
    assert keeps_its_game(phone, path)
    assert "set-cookie" not in phone.get("/help").headers
