"""Real processes, really killed."""

import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

from harness.servers import Postgres, Server, eventually
from tests.server.clients import Bot, Phone, game_path, next_screen, wait_for_screen


def play_until_cut_off(server, answered):
    """Note each game's cards as the server tells them."""
    with suppress(httpx.TransportError):
        for _ in range(200):
            bot = Bot(server)
            cards = answered[bot] = []
            for _ in range(8):
                bot.move().raise_for_status()
                cards.append(bot.state["verdict"]["card"])


def test_a_server_killed_in_mid_play_loses_no_answered_move(location):
    answered = {}
    with Server(location) as server, ThreadPoolExecutor(4) as pool:
        players = [pool.submit(play_until_cut_off, server, answered) for _ in range(4)]
        eventually(lambda: len(answered) >= 10)
        server.kill()
        for player in players:
            player.result()
        server.start()
        for bot, cards in answered.items():
            saved = [entry["card"] for entry in bot.log()]
            assert cards in (saved, saved[:-1])


def test_while_nothing_can_be_saved_players_are_told_and_see_no_card(tmp_path):
    with Server(tmp_path / "games.db") as server:
        phone = Phone(server)
        path = phone.deal()
        with phone.watch(path) as socket, closing(sqlite3.connect(tmp_path / "games.db")) as other:
            next_screen(socket)
            other.execute("BEGIN IMMEDIATE")
            refused = phone.submit(path, move="red", number=1, version=0)
            assert phone.get("/healthz").status_code == 503
            other.rollback()
            assert phone.get("/healthz").status_code == 200
            assert refused.status_code == 503
            assert 'role="alert"' in refused.text
            assert 'value="red"' in refused.text
            socket.send("ping")
            assert next_screen(socket) == "pong"
        assert phone.get(game_path(path)).json()["version"] == 0
        assert phone.submit(path, move="red", number=1, version=0).status_code == 200
        dump = "".join(sqlite3.connect(tmp_path / "games.db").iterdump())
        assert phone.cookie("device") not in dump


def seat_two(first, second):
    """Ada hosts on one server and Bo joins on the other."""
    ada, bo = Phone(first), Phone(second)
    path, code = ada.open_room()
    bo.join(code, "Bo")
    return ada, bo, path


def test_a_room_split_between_two_servers_outlives_the_database_and_one_server():
    with Postgres() as postgres:
        url = postgres.new_database()
        with Server(url) as first, Server(url) as second:
            ada, bo, path = seat_two(first, second)
            with bo.watch(path) as socket:
                ada.submit(path, do="deal", number=0, version=-1)
                ada.submit(path, move="red", number=1, version=0)
                wait_for_screen(socket, bo, path)

                postgres.crash()
                assert ada.submit(path, move="higher", number=1, version=1).status_code == 503
                assert bo.get("/healthz").status_code == 503
                postgres.start()
                eventually(lambda: ada.submit(path, move="higher", number=1, version=1).is_success)
                wait_for_screen(socket, bo, path)

                first.kill()
                ada.fail_over_to(second)
                ada.submit(path, move="lower", number=1, version=1)
                ada.submit(path, move="outside", number=1, version=2)
                wait_for_screen(socket, bo, path)
            log = bo.get(f"{game_path(path)}/record").json()["log"]
            assert [entry["move"] for entry in log] == ["red", "higher", "outside"]
            assert "Traceback" not in first.log + second.log


def revision_of(screen):
    return int(re.search(r'data-revision="(\d+)"', screen)[1])


def test_a_failover_to_a_lagging_replica_takes_the_table_back_and_says_so():
    with Postgres() as postgres:
        url = postgres.new_database()
        with Server(url) as first, Server(url) as second:
            ada, bo, path = seat_two(first, second)
            ada.submit(path, do="deal", number=0, version=-1)
            ada.submit(path, move="red", number=1, version=0)
            postgres.copy_to_replica()
            ada.submit(path, move="higher", number=1, version=1)
            lost = ada.submit(path, move="outside", number=1, version=2).text
            with bo.watch(path) as socket:
                assert 'value="noted"' not in next_screen(socket)
                postgres.fail_over()
                unasked = next_screen(socket)
                assert 'value="noted"' in unasked
                assert revision_of(unasked) > revision_of(lost)

                eventually(lambda: ada.get(path).is_success)
                ada.submit(path, move="hearts", number=1, version=3)  # From the lost screen.
                ada.submit(path, move="lower", number=1, version=1)
                wait_for_screen(socket, bo, path)
            first.restart()
            log = ada.get(f"{game_path(path)}/record").json()["log"]
            assert [entry["move"] for entry in log] == ["red", "lower"]
            assert "Traceback" not in first.log + second.log


def test_a_database_that_refuses_saves_is_unhealthy_until_it_takes_them(postgres):
    url = postgres.new_database()
    with Server(url) as server:
        bot = Bot(server)
        postgres.execute(url, "ALTER TABLE rooms ADD CONSTRAINT no CHECK (false) NOT VALID")
        assert [bot.move().status_code, bot.get("/healthz").status_code] == [503, 503]
        postgres.execute(url, "ALTER TABLE rooms DROP CONSTRAINT no")
        assert [bot.get("/healthz").status_code, bot.move().status_code] == [200, 200]


def test_a_damaged_game_is_named_and_the_others_play_on(tmp_path):
    with Server(tmp_path / "games.db") as server:
        phone, bot = Phone(server), Bot(server)
        path = phone.deal()
        server.stop()
        with closing(sqlite3.connect(tmp_path / "games.db")) as other, other:
            other.execute("UPDATE rooms SET state = '{' WHERE id != ?", [bot.id])
        server.start()
        assert "damaged" in phone.get(path).text
        assert "damaged" in phone.get(game_path(path)).json()["detail"]
        assert "damaged" in phone.get("/").raise_for_status().text
        assert phone.deal() != path
        assert [bot.move().status_code, bot.get("/healthz").status_code] == [200, 200]
        assert "Traceback" not in server.log


@pytest.fixture
def two_servers(postgres):
    arguments = postgres.new_database(), "--limit=host_seconds=2"
    with Server(*arguments) as first, Server(*arguments) as second:
        yield first, second


def test_the_same_move_on_two_servers_turns_one_card(two_servers):
    bot = Bot(two_servers[0])
    with ThreadPoolExecutor(2) as pool:
        for version, move in enumerate(["red", "higher", "outside", "hearts"]):
            urls = [f"{server.url}{bot.path}/moves" for server in two_servers]
            posts = [
                pool.submit(bot.post, u, json={"move": move, "version": version}) for u in urls
            ]
            assert sorted(post.result().status_code for post in posts) == [200, 409]
    assert len(bot.log()) == 4


def test_a_host_on_another_server_is_present_until_that_server_dies(two_servers):
    ada, bo, path = seat_two(*two_servers)

    def bo_is_host():
        return bo.submit(path, do="lock", answer="no").is_success

    with ada.watch(path) as host, bo.watch(path) as guest:
        next_screen(host)
        next_screen(guest)
        # For longer than a phone may be silent, nothing is pushed: the host has not changed.
        for socket in [host, guest] * 30:
            socket.send("ping")
            assert next_screen(socket) == "pong"
            time.sleep(0.05)
        assert not bo_is_host()
        two_servers[0].kill()
        eventually(bo_is_host)
        ada.fail_over_to(two_servers[1])
        ada.get(path)
        assert not bo_is_host()
