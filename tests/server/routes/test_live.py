from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.server.clients import Phone, game_path, next_screen, wait_for_screen


def test_every_phone_gets_its_own_screen_after_a_move(server):
    host, guest, television = phones = [Phone(server) for _ in range(3)]
    path, code = host.open_room()
    guest.join(code, "Bo")
    host.submit(path, do="deal", number=0, version=-1)
    paths = [path, path, f"{path}/table"]
    with host.watch(path) as a, guest.watch(path) as b, television.watch(paths[2]) as c:
        before = [next_screen(socket) for socket in (a, b, c)]
        host.submit(path, move="red", number=1, version=0)
        after = [next_screen(socket) for socket in (a, b, c)]
    assert len({*before, *after}) == 6
    for phone, page, screen in zip(phones, paths, after, strict=True):
        assert phone.get(page, headers={"x-screen": "1"}).text == screen


def test_a_full_room_joins_at_once_from_one_address(server):
    host = Phone(server)
    path, code = host.open_room()
    with host.watch(path) as socket, ThreadPoolExecutor(15) as pool:
        list(pool.map(lambda seat: Phone(server).join(code, f"Guest {seat}"), range(15)))
        wait_for_screen(socket, host, path)
    host.submit(path, do="deal", number=0, version=-1)
    assert len(host.get(game_path(path)).json()["players"]) == 16


def test_ping_is_answered_and_anything_else_is_ignored(server):
    phone = Phone(server)
    with phone.watch(phone.deal()) as socket:
        next_screen(socket)
        for message in (b"\xff", "{", "", ["pi", "", "ng"]):
            socket.send(message)
        assert next_screen(socket) == "pong"
        assert "Sec-WebSocket-Extensions" not in socket.response.headers


def test_a_large_message_closes_the_socket(server):
    phone = Phone(server)
    with phone.watch(phone.deal()) as socket:
        next_screen(socket)
        socket.send("x" * 256)
        socket.send("ping")
        assert next_screen(socket) == "pong"
        socket.send("x" * 257)
        with pytest.raises(ConnectionClosedError, match="1009"):
            next_screen(socket)


def test_another_site_gets_no_socket(server):
    phone = Phone(server)
    with pytest.raises(InvalidStatus, match="403"), phone.watch("/", origin="https://x.example"):
        pass


def test_a_game_that_is_gone_says_so(server):
    phone, path = Phone(server), f"/play/{'0' * 32}"
    with phone.watch(path) as socket:
        assert next_screen(socket) == phone.get(path, headers={"x-screen": "1"}).text
