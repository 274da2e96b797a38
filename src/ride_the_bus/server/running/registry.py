"""The rooms that this server has in memory. A room is only put here after it has been saved."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from ...rooms.codes import is_id, read_code
from ...rooms.model import Room
from ...rooms.people.notices import notify_everyone
from ...ui.request import RoomKey
from ..errors import Conflict, Damaged, Diverged, Unavailable
from ..storage.store import Store
from .feeds import Feeds

T = TypeVar("T")

_ATTEMPTS = 32  # A retry is needed when another phone saved first, and a room has 16 seats.
_EMPTY_ROOM = 10  # A room before its first move takes about the memory of this many moves.

_log = logging.getLogger(__name__)


class Registry:
    def __init__(self, store: Store, cached_moves: int) -> None:
        self.store = store
        self.feeds = Feeds()
        self._cache: LRUCache[str, Room] = LRUCache(cached_moves, getsizeof=_weight)
        self._turns: WeakValueDictionary[RoomKey, asyncio.Lock] = WeakValueDictionary()
        self._first_loads: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def known(self, room_id: str) -> Room | None:
        """The newest revision in memory. The database is not asked."""
        feed = self.feeds.get(room_id)
        return feed.room if feed else self._cache.get(room_id)

    async def find(self, key: RoomKey) -> Room | None:
        if key.by == "id":
            return await self.newest(key.value) if is_id(key.value) else None
        code = read_code(key.value)
        room_id = await self.store.id_for(code) if code else None
        return await self.newest(room_id) if room_id else None

    async def newest(self, room_id: str) -> Room | None:
        known = self.known(room_id)
        if known and not self.store.database.peers:
            return known
        # Another server may have saved the room, and its notification may still be on its way.
        return await self._reload(room_id)

    async def save(self, before: Room | None, after: Room) -> Room:
        try:
            return self._keep(await self.store.save(before, after))
        except Conflict:
            await self._reload(after.id)
            raise

    async def with_retries(self, key: RoomKey | None, attempt: Callable[[], Awaitable[T]]) -> T:
        """Run a function that loads, changes and saves a room, and again if another save won.

        On this server, functions for the same room run one at a time, so that few need a retry.
        """
        async with self._turns.setdefault(key, asyncio.Lock()) if key else asyncio.Lock():
            for _ in range(_ATTEMPTS):
                with suppress(Conflict):
                    return await attempt()
        raise Unavailable

    def forget(self, room_id: str) -> None:
        self._cache.pop(room_id, None)
        if feed := self.feeds.get(room_id):
            feed.publish(None)

    async def _reload(self, room_id: str) -> Room | None:
        # Phones that come back together wait for one replay, instead of each making its own.
        first_load = self._first_loads.setdefault(room_id, asyncio.Lock())
        async with nullcontext() if self.known(room_id) else first_load:
            try:
                room = await self.with_retries(None, lambda: self._load(room_id))
            except Damaged:
                self.forget(room_id)
                raise
            if room:
                return self._keep(room)
        self.forget(room_id)
        return None

    async def _load(self, room_id: str) -> Room | None:
        known = self.known(room_id)
        try:
            return await self.store.load(room_id, known)
        except Diverged:
            assert known
            return await self._go_back(known)

    async def _go_back(self, lost: Room) -> Room | None:
        """Return to the room as the database has it, after the database has lost saves.

        It is saved with a revision above the lost one, as pages ignore an older revision.
        """
        room = await self.store.load(lost.id)
        if room is None:
            return None
        room = await self.store.rewind(room, notify_everyone(room, "rewound"), lost.revision)
        _log.warning("The database has lost saves of room %s, which goes back with it.", room.id)
        return room

    def _keep(self, room: Room) -> Room:
        known = self.known(room.id)
        if known and known.revision >= room.revision:
            return room
        self._cache.pop(room.id, None)
        if _weight(room) <= self._cache.maxsize:
            self._cache[room.id] = room
        if feed := self.feeds.get(room.id):
            feed.publish(room)
        return room


def _weight(room: Room) -> int:
    """The cache counts moves and not rooms, so that long games cannot pile up in memory."""
    return _EMPTY_ROOM + (room.game.version if room.game else 0)
