"""Seals, the clock, claims, the evening and the daily ride, through kills and races."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from dataclasses import replace
from datetime import date
from functools import partial

import httpx
import pytest

from harness.servers import Server, eventually
from ride_the_bus import Game
from ride_the_bus.server.storage import open_database
from ride_the_bus.server.storage.store import Store
from tests.server.clients import Phone, game_path
from tests.server.tables import Table, at_once, chosen

CALLS = ("red", "higher", "inside", "hearts")


@pytest.fixture(scope="module")
def shared_database(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def servers(shared_database):
    with Server(shared_database) as first, Server(shared_database) as second:
        yield first, second
        assert "Traceback" not in first.log + second.log


def stored_room(location, table, **step):
    """The room as the database has it, after any change to its step behind the servers' backs."""

    async def load():
        async with aclosing(await open_database(location)) as database:
            store = Store(database)
            room = await store.load(table.path.rpartition("/")[2])
            changed = room.with_step(replace(room.step, **step))
            return await store.save(room, changed) if step else room

    return asyncio.run(load())


def at_the_first_claims(*servers):
    table = Table(*servers, game="bluff")
    return table, table.play_until(lambda state: state["owed"])["version"]


def claim(table, version, seat, to):
    table.press(seat, version, give=to, seat=seat, part=0)


def test_a_server_killed_while_tables_seal_loses_no_answered_seal(location):
    answered = {}

    def seal_until_cut_off():
        with suppress(httpx.TransportError):
            for _ in range(100):
                table = Table(server)
                answered[table] = 0
                for count in range(11):
                    table.seal(count % 3, CALLS[count // 3], count - count % 3)
                    answered[table] += 1

    with Server(location) as server, ThreadPoolExecutor(4) as pool:
        tables = [pool.submit(seal_until_cut_off) for _ in range(4)]
        eventually(lambda: sum(answered.copy().values()) >= 40)
        server.kill()
        for each in tables:
            each.result()
        server.start()
        for table, count in answered.items():
            played = table.calls()
            sealed = [call for seat in range(3) for call in chosen(table.screen(seat))]
            wanted = [call for call in CALLS for _ in range(3)]
            assert len(played) % 3 == 0
            assert played + sealed in (wanted[:count], wanted[: count + 1])


def test_claims_and_hidden_hands_outlive_a_kill(tmp_path):
    with Server(tmp_path / "games.db") as server:
        table, version = at_the_first_claims(server)
        claim(table, version, 0, to=2)
        claim(table, version, 1, to=2)
        server.restart()
        table.seal(2, "keep", version)
        table.seal(2, "doubt", version + 3)
        before = [table.state(seat) for seat in range(3)]
        assert before[2]["claims"] == [{"seat": 0, "to": 2}, {"seat": 1, "to": 2}]
        assert before[2]["players"][0]["hand"] == [None] * 4
        server.restart()
        assert [table.state(seat) for seat in range(3)] == before
        table.press(2, version + 3, move="believe", seat=2, part=1)
        table.play_until(lambda state: state["stage"] != "pyramid")
        assert table.calls()[version:][:5] == ["give", "give", "keep", "doubt", "believe"]


def test_an_evening_outlives_a_kill_on_its_results_and_after_the_next_deal(tmp_path):
    location = str(tmp_path / "games.db")
    with Server(location) as server:
        table = Table(server)
        end = table.play_until(lambda state: state["ending"])
        server.restart()
        table.press(0, end["version"], do="deal")
        server.kill()
        room = stored_room(location, table)
        assert (room.number, room.evening.games) == (2, 1)
        assert penalties(room) == scores(end)
        server.start()
        assert table.state() == end


def penalties(room):
    return [room.evening.totals[person.id].penalties for person in room.people]


def scores(state):
    return [player["score"] for player in state["players"]]


def start_daily(phone):
    return phone.submit("/daily").raise_for_status().headers["x-location"]


def test_a_daily_ride_outlives_a_kill_and_keeps_its_days_cards(tmp_path):
    with Server(tmp_path / "games.db") as server:
        phone = Phone(server)
        path = start_daily(phone)
        day = phone.get(f"{game_path(path)}/record").json()["daily"]
        ride = Game.daily(date.fromisoformat(day))
        while not ride.over:
            version, move = ride.state["version"], ride.best_move()
            if version == 3:
                server.restart()
                assert start_daily(phone) == path
            ticket = phone.submit(path, number=1, version=version, **move).raise_for_status()
            ride.play(move)
        assert phone.get(game_path(path)).json() == ride.state
        assert "practice" not in ticket.text


def test_a_daily_call_sent_to_two_servers_is_made_once(servers):
    phone = Phone(servers[0])
    path = start_daily(phone)
    phone.fail_over_to(servers[1])
    taps = [
        partial(phone.submit, server.url + path, number=1, version=0, move=move)
        for server in servers
        for move in ("red", "black")
    ]
    assert [answer.status_code for answer in at_once(*taps)] == [200] * 4
    assert Game.replay(phone.get(f"{game_path(path)}/record").json()).state["version"] == 1


def test_the_clock_the_host_and_the_last_seal_race_to_play_one_step(servers, shared_database):
    table = Table(*servers, seats=4)
    table.host.submit(table.path, do="clock", seconds=30).raise_for_status()
    for step, call in enumerate(CALLS[:3]):
        version = 4 * step
        for seat in range(3):
            table.seal(seat, call, version)
        table.press(0, version, do="nudge")
        stored_room(shared_database, table, deadline=1)
        taps = [partial(table.press, seat, version, do="time") for seat in range(4)]
        if step:
            taps += [
                partial(table.press, 0, version, do="choose"),
                partial(table.seal, 3, call, version),
            ]
        at_once(*taps)
        assert table.calls()[version:-1] == [call] * 3
        assert stored_room(shared_database, table).step.deadline > 1


def test_claims_and_answers_sent_twice_on_two_servers_count_once(servers):
    table, version = at_the_first_claims(*servers)
    at_once(*[partial(claim, table, version, seat, (seat + 1) % 3) for seat in range(3)] * 2)
    before = table.state()
    assert (before["version"], len(before["claims"])) == (version + 3, 3)
    at_once(*[partial(table.seal, seat, "believe", version + 3) for seat in range(3)] * 2)
    after = table.state()
    assert after["version"] == version + 6
    assert scores(after) == [score + 1 for score in scores(before)]


def test_play_again_on_two_servers_deals_once_and_counts_the_game_once(servers, shared_database):
    table = Table(*servers)
    end = table.play_until(lambda state: state["ending"])
    table.host.fail_over_to(servers[1])
    again = partial(table.host.submit, do="deal", number=1, version=end["version"])
    answers = at_once(*[partial(again, server.url + table.path) for server in servers] * 2)
    assert [answer.status_code for answer in answers] == [200] * 4
    room = stored_room(shared_database, table)
    assert (room.number, room.evening.games) == (2, 1)
    assert penalties(room) == scores(end)
