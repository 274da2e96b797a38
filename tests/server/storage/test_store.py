"""One suite for both databases."""

import asyncio
from contextlib import aclosing
from dataclasses import replace
from random import Random

import pytest

from ride_the_bus.engine.record import write_record
from ride_the_bus.rooms import codec
from ride_the_bus.rooms.model import OnePhone
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.play import dealing
from ride_the_bus.server.errors import Conflict, Damaged, Unavailable
from ride_the_bus.server.storage import open_database
from ride_the_bus.server.storage.store import Store
from tests.server.rooms import ADA, dealt, lobby, moved

pytestmark = pytest.mark.anyio


async def test_a_room_reads_back_as_it_was_saved_at_every_step(store):
    room = await store.save(None, lobby())
    steps = [
        lambda room: dealing.deal(room, ADA, room.moment, Random(1)),
        moved,
        lambda room: roster.rename_player(room, ADA, 0, "Zoë"),
        lambda room: moved(room, 9),
        lambda room: dealing.deal(room, ADA, room.moment, Random(1)),
        moved,
        lambda room: dealing.to_lobby(room, ADA, room.moment),
    ]
    for step in steps:
        before, room = room, await store.save(room, step(room))
        assert room.revision > before.revision
        assert await store.load(room.id) == room
        assert await store.load(room.id, before) == room
        assert await store.load(room.id, room) is room


async def test_a_room_outlives_the_connection(location):
    async with aclosing(await open_database(location)) as database:
        room = await Store(database).save(None, moved(dealt(), 5))
    async with aclosing(await open_database(location)) as database:
        assert await Store(database).load(room.id) == room


async def test_earlier_games_stay_readable(store):
    first = await store.save(None, moved(dealt(), 4))
    await store.save(first, moved(dealing.deal(first, ADA, first.moment, Random(1))))
    assert write_record(await store.load_game(first.id, 1)) == write_record(first.game)
    assert (await store.load_game(first.id, 2)).version == 1
    assert await store.load_game(first.id, 3) is None


async def test_of_many_saves_from_one_revision_exactly_one_wins(store):
    room = await store.save(None, dealt())
    saves = [store.save(room, moved(room, seed=seed)) for seed in range(8)]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    (winner,) = [outcome for outcome in outcomes if not isinstance(outcome, Conflict)]
    assert await store.load(room.id) == winner


async def test_a_code_leads_to_one_room(store):
    first = await store.save(None, lobby(1))
    with pytest.raises(Conflict):
        await store.save(None, replace(dealt(2), access=first.access))
    assert await store.load(lobby(2).id) is None

    second = await store.save(None, replace(dealt(2), access=OnePhone(ADA)))
    with pytest.raises(Conflict):
        await store.save(second, replace(moved(second), access=first.access))
    assert await store.load(second.id) == second
    assert await store.id_for(first.code) == first.id
    assert await store.id_for("BBBBBB") is None


async def test_a_save_that_fails_halfway_writes_nothing(store):
    room = await store.save(None, dealt())
    await store.database.commit(("INSERT INTO moves VALUES ($1, 1, 1, '{}')", (room.id,)))
    with pytest.raises(Unavailable):
        await store.save(room, moved(room, 2))
    assert await store.load(room.id) == room


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET entry = '{}' WHERE version = 1",
        "UPDATE moves SET entry = '{\"mo' WHERE version = 0",
        "DELETE FROM moves WHERE version = 1",
        "UPDATE games SET header = '[]'",
        "DELETE FROM games",
        "UPDATE rooms SET state = substr(state, 1, 40)",
        "UPDATE rooms SET state = '{}'",
        "UPDATE rooms SET state = replace(state, '\"seats\": [0, 1]', '\"seats\": [0, 7]')",
        "UPDATE rooms SET version = -1",
    ],
)
async def test_damage_is_named_and_not_blamed_on_the_request(store, damage, caplog):
    room = await store.save(None, moved(dealt(), 2))
    await store.database.commit((damage, ()))
    with pytest.raises(Damaged):
        await store.load(room.id)
    assert f"of room {room.id} is damaged" in caplog.text


async def test_a_save_that_fails_does_not_fail_the_other_rooms(store):
    rooms = [await store.save(None, dealt(seed)) for seed in range(8)]
    await store.database.commit(("INSERT INTO moves VALUES ($1, 1, 0, '{}')", (rooms[4].id,)))
    saves = [store.save(room, moved(room)) for room in rooms]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert [at for at, each in enumerate(outcomes) if isinstance(each, Unavailable)] == [4]


async def test_a_game_is_replayed_a_few_moves_at_a_time(store, monkeypatch):
    room = await store.save(None, dealt())
    room = await store.save(room, moved(room, 7))
    room = await store.save(room, roster.rename_player(room, ADA, 0, "Zoë"))
    monkeypatch.setattr("ride_the_bus.server.storage.store._MOVES_AT_A_TIME", 2)
    read_game, pieces = codec.read_game, []

    def noting(header, entries, earlier):
        pieces.append(len(entries))
        return read_game(header, entries, earlier)

    monkeypatch.setattr(codec, "read_game", noting)
    assert await store.load(room.id) == room
    assert (sum(pieces), max(pieces)) == (7, 2)


async def test_servers_that_count_the_same_time_count_it_once(store):
    for _ in range(3):
        await store.advance_uptime(0, 600)
    assert await store.uptime() == 600


async def test_only_idle_rooms_are_deleted_and_their_games_with_them(store):
    idle = await store.save(None, moved(dealt(1), 3))
    busy = await store.save(None, dealt(2))
    await store.advance_uptime(0, 600)
    busy = await store.save(busy, moved(busy, 3))
    assert await store.delete_idle(600) == [idle.id]
    assert [await store.load(idle.id), await store.load(busy.id)] == [None, busy]
    kept = await store.database.fetch("SELECT room FROM moves UNION SELECT room FROM games")
    assert [row[0] for row in kept] == [busy.id]
    with pytest.raises(Conflict):
        await store.save(idle, moved(idle))
