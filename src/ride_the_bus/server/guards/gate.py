"""Every route loads and saves rooms through the gate, so that none can forget a limit."""

from secrets import SystemRandom
from typing import NamedTuple

from ...rooms.model import Room
from ...ui.request import RoomKey
from ..running.presence import Presence
from ..running.registry import Registry
from ..settings import Settings
from ..storage.store import Store
from .throttle import SocketQuota, Throttle


class Caller(NamedTuple):
    address: str
    device: str


class Gate:
    def __init__(self, store: Store, settings: Settings) -> None:
        limits = settings.limits
        self.settings = settings
        self.rng = SystemRandom()
        self.registry = Registry(store, limits.cached_moves)
        self.presence = Presence(self.registry, limits.host_seconds)
        self.sockets = SocketQuota(limits.sockets, limits.sockets_per_address)
        self._games = Throttle(limits.games_per_hour, "new games")
        self._guesses = Throttle(limits.guesses_per_hour, "wrong codes")

    async def find(self, key: RoomKey | None, caller: Caller) -> Room | None:
        if key is None:
            return None
        room = await (self._guess(key, caller) if key.by == "code" else self.registry.find(key))
        return room and await self.presence.note_heard(room, caller.device)

    async def save(self, found: Room | None, changed: Room, caller: Caller) -> Room:
        """`changed` is a new room, unless it has the id of the one that was found."""
        before = found if found and found.id == changed.id else None
        if changed is before:
            return changed
        if before is None or changed.number > before.number:
            self._games.spend(caller.address)
        return await self.registry.save(before, changed)

    async def _guess(self, key: RoomKey, caller: Caller) -> Room | None:
        """Find a room by its code, which is short enough to guess. An id is not."""
        room = await self.registry.find(key)
        if room is None:
            self._guesses.spend(caller.address, key.value)
        elif not room.is_in(caller.device):
            # A throttled address must not learn which of its guesses was right.
            self._guesses.check(caller.address)
        return room
