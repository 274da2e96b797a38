import asyncio
import time
from dataclasses import replace

import pytest

from ride_the_bus.rooms.model import Notice
from ride_the_bus.server.errors import Conflict
from ride_the_bus.server.running import upkeep as chores
from ride_the_bus.server.running.presence import Presence
from ride_the_bus.server.running.registry import Registry
from ride_the_bus.server.running.upkeep import upkeep
from ride_the_bus.server.settings import Limits
from ride_the_bus.ui.request import RoomKey
from tests.server.rooms import ADA, BO, dealt, moved

pytestmark = pytest.mark.anyio

HOUR, YEAR = 3600, 365 * 86_400


async def test_the_cache_drops_the_oldest_rooms_to_fit_a_long_game(store):
    registry = Registry(store, cached_moves=40)
    new_rooms = [dealt(1), dealt(2), dealt(3), moved(dealt(4), 9)]
    rooms = [await registry.save(None, room) for room in new_rooms]
    assert [registry.known(room.id) for room in rooms] == [None, *rooms[1:]]


async def test_a_game_that_outgrows_the_cache_leaves_no_old_revision_in_it(store):
    registry = Registry(store, cached_moves=10)
    room = await registry.save(None, dealt())
    room = await registry.save(room, moved(room))
    assert await registry.newest(room.id) == room


async def test_a_room_that_left_the_cache_is_found_again(store):
    registry = Registry(store, cached_moves=10)
    room = await registry.save(None, dealt(1))
    await registry.save(None, dealt(2))
    assert registry.known(room.id) is None
    assert await registry.find(RoomKey("code", room.code)) == room


async def test_a_lost_race_is_run_again_from_the_winner(store):
    registry = Registry(store, 1000)
    key = RoomKey("id", (await registry.save(None, dealt())).id)
    seen = []

    async def attempt():
        room = await registry.find(key)
        seen.append(room.game.version)
        if len(seen) == 1:
            await store.save(room, moved(room))
        return await registry.save(room, moved(room))

    assert (await registry.with_retries(key, attempt)).game.version == 2
    assert seen == [0, 1]


async def test_upkeep_deletes_an_idle_room_and_tells_its_watchers(store):
    registry, changed = Registry(store, 1000), asyncio.Event()
    idle = await registry.save(None, dealt(1))
    await store.advance_uptime(0, 2 * HOUR)
    recent = await registry.save(None, dealt(2))
    await store.advance_uptime(2 * HOUR, 47 * HOUR)
    with registry.feeds.watch(idle, changed.set) as feed:
        async with upkeep(registry, Presence(registry, 45), Limits(idle_days=2)):
            await asyncio.wait_for(changed.wait(), 30)
    assert (feed.room, await registry.newest(idle.id)) == (None, None)
    assert await store.load(recent.id) == recent


def set_clock(monkeypatch, seconds):
    monkeypatch.setattr(time, "time", lambda: seconds)
    monkeypatch.setattr(time, "time_ns", lambda: int(seconds * 1e9))


async def test_a_clock_that_jumps_forward_deletes_no_room(store, monkeypatch):
    registry = Registry(store, 1000)
    room = await registry.save(None, dealt())
    set_clock(monkeypatch, time.time() + YEAR)
    monkeypatch.setattr(chores, "_UPTIME_STEP", 1)
    async with upkeep(registry, Presence(registry, 45), Limits(idle_days=1)), asyncio.timeout(30):
        while not await store.uptime():
            await asyncio.sleep(0.05)
    assert await store.load(room.id) == room


async def back_up(store):
    """Gives the function that restores."""
    tables = {
        name: await store.database.fetch(f"SELECT * FROM {name}")
        for name in ("rooms", "games", "moves")
    }
    inserts = [
        (
            f"INSERT INTO {name} VALUES ({', '.join(f'${at + 1}' for at in range(len(row)))})",
            (*row,),
        )
        for name, rows in tables.items()
        for row in rows
    ]
    return lambda: store.database.commit(("DELETE FROM rooms", ()), *inserts)


async def play(saver, room, moves, seed):
    for _ in range(moves):
        room = await saver.save(room, moved(room, seed=seed))
    return room


@pytest.mark.parametrize("clock", ["right", "behind"])
@pytest.mark.parametrize("moves_elsewhere", [0, 1, 2, 3])
async def test_a_room_goes_back_to_a_restored_database(store, moves_elsewhere, clock, monkeypatch):
    """The database may be behind, level or ahead, by way of moves that another server saved."""
    registry = Registry(store, 1000)
    kept = await registry.save(None, moved(dealt()))
    restore = await back_up(store)
    if clock == "behind":
        set_clock(monkeypatch, time.time() - YEAR)
        steps = iter([500, 500])  # The lost saves get the higher numbers.
        monkeypatch.setattr(
            "ride_the_bus.server.storage.revisions.randbelow", lambda _: next(steps, 0)
        )
    lost = await play(registry, kept, 2, seed=2)
    await restore()
    true = await play(store, kept, moves_elsewhere, seed=3)

    with registry.feeds.watch(lost, lambda: None) as feed:
        with pytest.raises(Conflict):
            await registry.save(lost, moved(lost))
        room = feed.room
    assert (room.game, room.game.log()) == (true.game, true.game.log())
    assert room.revision > max(lost.revision, true.revision)
    assert set(room.notices) == {Notice(ADA, "rewound"), Notice(BO, "rewound")}
    assert await registry.save(room, moved(room)) == await store.load(room.id)


async def test_a_second_server_does_not_tell_the_table_again(store):
    first, second = Registry(store, 1000), Registry(store, 1000)
    kept = await first.save(None, dealt())
    restore = await back_up(store)
    await play(first, kept, 1, seed=2)
    lost = await second.newest(kept.id)
    await restore()
    for server in (first, second):
        with pytest.raises(Conflict):
            await server.save(lost, moved(lost))
        if server is first:
            told = first.known(kept.id)
            noted = await first.save(told, replace(told, notices=()))
    assert second.known(kept.id) == noted


async def test_a_server_that_is_far_behind_catches_up_and_reports_no_loss(store):
    registry = Registry(store, 1000)
    room = old = await registry.save(None, dealt())
    for _ in range(12):
        room = await store.save(await store.save(room, room), moved(room))
    with pytest.raises(Conflict):
        await registry.save(old, moved(old))
    assert registry.known(room.id) == room


async def test_phones_that_come_back_together_share_one_replay(store):
    registry = Registry(store, 1000)
    room = await store.save(None, moved(dealt(), 3))
    found = await asyncio.gather(*(registry.newest(room.id) for _ in range(4)))
    assert all(each is found[0] for each in found)
