import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from ride_the_bus.server.app import create_app
from ride_the_bus.server.guards.gate import Gate
from ride_the_bus.server.running.listener import listen
from ride_the_bus.server.running.process import WebServer
from ride_the_bus.server.settings import Settings
from tests.server.clients import Phone, game_path, next_screen, wait_for_screen
from tests.server.rooms import dealt, moved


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


@pytest.mark.anyio
async def test_a_slow_reader_holds_up_no_save_and_gets_only_the_newest_screen(store, location):
    gate, listener = Gate(store, Settings(location)), listen("127.0.0.1", 0)
    room = await gate.registry.save(None, dealt())
    address = f"ws://127.0.0.1:{listener.getsockname()[1]}/live/play/{room.id}"
    server = WebServer(create_app(gate), listener, gate.settings)
    async with asyncio.timeout(30), asyncio.TaskGroup() as tasks:
        tasks.create_task(server.serve(sockets=[]))
        async with connect(address, proxy=None) as socket:
            await socket.recv()
            (protocol,) = server.server_state.connections
            protocol.pause_writing()
            for _ in range(5):
                room = await gate.registry.save(room, moved(room))
            protocol.resume_writing()
            assert f'data-revision="{room.revision}"' in await socket.recv()
            await socket.send("ping")
            assert await socket.recv() == "pong"
        server.should_exit = True
    assert not gate.registry.feeds
