"""Everyone at once, on real processes."""

import json
import re
import sqlite3
from contextlib import ExitStack, closing
from functools import partial

from harness.servers import Server, eventually
from tests.server.clients import Phone, game_path, next_screen, wait_for_screen
from tests.server.tables import Table, at_once, chosen


def seconds_left(screen):
    return int(re.search(r'data-seconds="(\d+)"', screen)[1])


def test_a_seal_outlives_a_kill_and_the_phone_and_the_clock_starts_afresh(location):
    with Server(location) as server:
        table = Table(server)
        host, path = table.host, table.path
        host.submit(path, do="clock", seconds=30)
        assert chosen(table.seal(1, "black")) == ["black"]
        eventually(lambda: seconds_left(table.screen(1)) < 30)
        server.restart()

        refreshed = table.phones[1].get(path).text
        assert chosen(refreshed) == ["black"]
        assert seconds_left(refreshed) == 30

        earlier, table.phones[1] = table.phones[1], Phone(server)
        table.phones[1].submit(f"/join/{table.code}", person=1)
        assert chosen(table.screen(1)) == []
        request = re.search(r'name="request" value="([^"]+)"', earlier.get(path).text)[1]
        earlier.submit(path, do="answer", request=request, answer="yes")
        assert chosen(table.screen(1)) == ["black"]

        table.seal(2, "red")
        table.seal(0, "red")
        assert table.calls() == ["red", "black", "red"]
        assert "Traceback" not in server.log


def test_a_side_outlives_a_kill_and_a_program_need_not_wait_for_the_rest(location):
    with Server(location) as server:
        table = Table(server)
        state = table.play_until(lambda state: state["stage"] == "bus")
        rider, version = state["turn"], state["version"]
        backer = (rider + 1) % 3
        table.press(rider, version, do="on")
        table.press(backer, version, side="yes", seat=backer)
        server.restart()
        assert chosen(table.screen(backer)) == ["yes"]
        assert 'class="camps"' not in table.screen(rider)
        assert table.state() == state

        phone = table.phones[rider]
        token = {"authorization": f"Bearer {phone.cookie('device')}"}
        move = {"move": "red", "version": version}
        phone.post(f"{game_path(table.path)}/moves", json=move, headers=token).raise_for_status()
        assert 'class="camp-yes" aria-current="true"' in table.screen(backer)


def test_sixteen_seals_at_once_on_two_servers_turn_each_card_once(postgres):
    url = postgres.new_database()
    rounds = [("red", "black"), ("higher", "lower"), ("inside", "outside")]
    with Server(url) as first, Server(url) as second:
        table, wanted = Table(first, second, seats=16), []
        with table.phones[1].watch(table.path) as socket:
            for calls in rounds:
                moves = [calls[seat % 3 == 0] for seat in range(16)]
                at_once(*(partial(table.seal, *each, len(wanted)) for each in enumerate(moves)))
                wanted += moves
                assert table.calls() == wanted
                wait_for_screen(socket, table.phones[1], table.path)
        assert len({entry["card"] for entry in table.log()}) == 48
        assert "Traceback" not in first.log + second.log


def test_a_repeated_or_late_seal_changes_nothing_and_gets_the_present_screen(server):
    table = Table(server)
    first = table.seal(1, "black")
    assert table.seal(1, "black") == first
    table.seal(0, "red")
    table.seal(2, "red")
    log, present = table.log(), table.screen(1)
    assert [table.seal(1, move) for move in ("black", "red", "higher")] == [present] * 3
    assert table.log() == log
    assert chosen(present) == []


def test_no_page_socket_or_api_answer_tells_one_seal_from_another(server):
    table = Table(server)
    path, game = table.path, game_path(table.path)
    others = [table.host, table.phones[2], Phone(server)]
    pages = [path + page for page in ("", "/table", "/history", "/players")]
    addresses = [*pages, f"{path}/record", game, f"{game}/record"]

    def told_after(move):
        table.phones[1].submit(path, unseal=1, number=1, version=0).raise_for_status()
        with ExitStack() as stack:
            sockets = [stack.enter_context(each.watch(page)) for each in others for page in pages]
            for socket in sockets:
                next_screen(socket)
            table.seal(1, move)
            told = [next_screen(socket) for socket in sockets]
        told += [each.get(address).text for each in others for address in addresses]
        return [re.sub(r'data-revision="\d+"', "", text) for text in told]

    others[2].get(path)
    unsealed = re.sub(r'data-revision="\d+"', "", table.screen(0))
    red = told_after("red")
    assert red[0] != unsealed
    assert red == told_after("black")


def test_a_program_that_moves_one_entry_keeps_the_other_seals_and_winds_the_clock(tmp_path):
    def deadline():
        with closing(sqlite3.connect(tmp_path / "games.db")) as database:
            [state] = database.execute("SELECT state FROM rooms").fetchone()
            return json.loads(state)["phase"]["step"]["deadline"]

    with Server(tmp_path / "games.db") as server:
        table = Table(server)
        table.host.submit(table.path, do="clock", seconds=30)
        table.seal(2, "black")
        before, moves = deadline(), f"{game_path(table.path)}/moves"
        token = {"authorization": f"Bearer {table.host.cookie('device')}"}
        table.host.post(moves, json={"move": "red", "version": 0}, headers=token).raise_for_status()
        assert deadline() > before
        table.seal(1, "red", version=1)
        assert table.calls() == ["red", "red", "black"]


def test_a_locked_room_shows_its_game_only_to_the_token_of_a_seat(tmp_path):
    with Server(tmp_path / "games.db") as server:
        table = Table(server)
        table.host.submit(table.path, do="lock", answer="yes")
        token = {"authorization": f"Bearer {table.phones[1].cookie('device')}"}
        for address in (game_path(table.path), f"{game_path(table.path)}/record"):
            answers = [Phone(server).get(address, headers=each) for each in ({}, token)]
            assert [answer.status_code for answer in answers] == [403, 200]
