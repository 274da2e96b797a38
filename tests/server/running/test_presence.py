from dataclasses import replace

import pytest

from ride_the_bus.engine.players import Player
from ride_the_bus.rooms.people import roster
from ride_the_bus.rooms.people.presence import welcome_back
from ride_the_bus.server.routes.screens import present_device
from ride_the_bus.server.running.presence import Presence
from ride_the_bus.server.running.registry import Registry
from ride_the_bus.ui.request import Request
from tests.server.rooms import ADA, BO, dealt

pytestmark = pytest.mark.anyio


class Table:
    """A room on a clock that the test winds. Ada is the host."""

    def __init__(self, registry, room):
        self.registry, self.id, self.now = registry, room.id, 0
        self.presence = Presence(registry, 45, lambda: self.now)

    @property
    def room(self):
        return self.registry.known(self.id)

    async def host_after(self, seconds, *heard):
        """Every five seconds these devices are heard, and the roll is called."""
        for _ in range(0, seconds, 5):
            self.now += 5
            for device in heard:
                await self.presence.note_heard(self.room, device)
            await self.presence.check_silence()
        return self.room.host


@pytest.fixture
def location(tmp_path):
    return str(tmp_path / "games.db")


@pytest.fixture
async def table(store):
    registry = Registry(store, 1000)
    table = Table(registry, await registry.save(None, dealt()))
    await table.presence.note_heard(table.room, ADA)
    return table


async def test_a_player_stands_in_within_45_seconds_and_until_the_host_returns(table):
    assert await table.host_after(35, BO) == ADA
    assert await table.host_after(10, BO) == BO
    assert table.room.away == (ADA,)
    assert await table.host_after(5, BO, ADA) == ADA
    assert table.room.away == ()


async def test_an_open_socket_that_says_nothing_does_not_keep_the_host(table):
    with table.registry.feeds.watch(table.room, lambda: None):
        assert await table.host_after(45, BO) == BO


async def test_any_player_who_drops_is_noticed(table):
    assert await table.host_after(45, ADA) == ADA
    assert table.room.away == (BO,)


async def test_a_phone_that_another_server_hears_is_there(table):
    for _ in range(20):
        table.presence.note_heard_elsewhere([f"{table.id}:{ADA[:12]}"])
        assert await table.host_after(5, BO) == ADA


async def test_a_phone_that_joins_through_another_server_gets_the_full_time(table):
    await table.host_after(60, ADA, BO)
    await table.registry.save(table.room, roster.add_player(table.room, "cy", Player("Cy")))
    await table.host_after(40, ADA, BO)
    assert table.room.away == ()
    await table.host_after(5, ADA, BO)
    assert table.room.away == ("cy",)


async def test_a_host_who_returns_through_another_server_gets_the_full_time(table):
    assert await table.host_after(40, BO) == BO
    await table.registry.save(table.room, welcome_back(table.room, ADA))
    assert await table.host_after(40, BO) == ADA
    assert await table.host_after(5, BO) == BO


async def test_a_television_does_not_make_a_computer_the_host(table):
    with_computer = roster.add_player(table.room, ADA, Player("Robo", "easy"))
    await table.registry.save(table.room, replace(with_computer, people=with_computer.people[::-1]))
    assert await table.host_after(45, "", BO) == BO


async def test_silence_during_an_outage_does_not_count(table):
    await table.host_after(30, BO)
    table.presence.forget_all()
    assert await table.host_after(30, BO) == ADA


def test_the_table_view_shows_that_the_owner_is_there_and_the_first_screen_does_not():
    paths = ["/play/x", "/join/X", "/play/x/table", "/settings", "/"]
    assert [present_device(Request(path, device="d")) for path in paths] == ["d", "d", "d", "d", ""]
