import resource
import socket
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest

from harness.servers import Server, eventually
from ride_the_bus.server.running.network import allow_many_sockets
from tests.server.clients import Bot


def test_running_out_of_files_stops_no_game(tmp_path):
    with Server(tmp_path / "games.db") as server:
        bot = Bot(server)
        process = psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_NOFILE, (process.num_fds() + 5,) * 2)
        with ExitStack() as crowd:
            for _ in range(30):
                crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            eventually(lambda: process.num_fds() >= process.rlimit(psutil.RLIMIT_NOFILE)[0] - 1)
        assert eventually(lambda: _tries_a_move(bot))


def _tries_a_move(bot):
    with suppress(httpx.TransportError):
        return bot.move().is_success


@pytest.mark.parametrize(("ceiling", "asked"), [(4_096, 4_096), (resource.RLIM_INFINITY, 10_240)])
def test_it_asks_for_as_many_files_as_the_system_grants(monkeypatch, ceiling, asked):
    limits = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, ceiling))
    monkeypatch.setattr(resource, "setrlimit", lambda _, limit: limits.append(limit))
    allow_many_sockets()
    assert limits == [(asked, ceiling)]
