"""Which phones are still in their room, on this server or any other.

A phone is "heard" when it makes a request or sends a ping. An open socket alone proves nothing,
because a locked phone leaves its socket open. Servers tell each other which phones they have
heard. Each server times the silence on its own clock, so one that dies leaves nothing to clean up.
"""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from ...rooms.commands import Command, carry_out
from ...rooms.model import Room
from ...rooms.people.presence import note_silence, welcome_back
from ...rooms.play.clock import restart
from ..errors import Conflict, Unavailable
from .registry import Registry

CHECKS_PER_TIMEOUT = 9
"""How many times silence is checked within the time for which a phone may be silent."""

_DEVICE_DIGITS = 12  # Enough to tell a room's phones apart, and short to send.


@dataclass(slots=True)
class _Heard:
    """When each phone of one room was last heard."""

    expected_since: dict[str, float]
    """When this server began to listen for each phone. Earlier silence does not count.

    A phone may join or return through another server, which only tells us at its next check.
    """
    last_heard: dict[str, float] = field(default_factory=dict)


class Presence:
    def __init__(
        self, registry: Registry, timeout: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._registry = registry
        # Shorter by one check, so that a silence is noticed within the timeout and not after it.
        self._timeout = timeout - timeout / CHECKS_PER_TIMEOUT
        self._clock = clock
        self._rooms: dict[str, _Heard] = {}
        self._to_announce: set[str] = set()

    async def note_heard(self, room: Room, device: str) -> Room:
        """Note that this device is there. Returns the room, in which it may now be back online."""
        if not room.shared:
            return room
        now, short = self._clock(), device[:_DEVICE_DIGITS]
        is_first_to_be_heard = room.id not in self._rooms
        if is_first_to_be_heard:
            self._rooms[room.id] = _Heard(dict.fromkeys(room.phones, now))
        self._rooms[room.id].last_heard[short] = now
        self._to_announce.add(f"{room.id}:{short}")
        with suppress(Unavailable):
            if is_first_to_be_heard:
                # The server was down or everyone was away, so nobody has had time to choose.
                room = await self._save(room, restart)
            return await self._save(room, partial(welcome_back, device=device))
        return room

    def note_heard_elsewhere(self, phones: Iterable[str]) -> None:
        for phone in phones:
            room_id, _, device = phone.partition(":")
            if room_heard := self._rooms.get(room_id):
                room_heard.last_heard[device] = self._clock()

    def forget_all(self) -> None:
        """For when the other servers cannot be reached: a silent phone may be on one of them."""
        self._rooms.clear()

    async def check_silence(self) -> None:
        phones, self._to_announce = self._to_announce, set()
        if peers := self._registry.store.database.peers:
            await peers.announce(phones)
        now = self._clock()
        too_old = now - self._timeout
        for room_id, room_heard in list(self._rooms.items()):
            room_heard.last_heard = {
                who: at for who, at in room_heard.last_heard.items() if at > too_old
            }
            room = self._registry.known(room_id)
            if room is None or not room_heard.last_heard:
                self._rooms.pop(room_id, None)
                continue
            expected = room_heard.expected_since
            silent = [
                phone
                for phone, since in expected.items()
                if since <= too_old and phone[:_DEVICE_DIGITS] not in room_heard.last_heard
            ]
            room = await self._save(room, partial(note_silence, silent=silent))
            online = (phone for phone in room.phones if phone not in room.away)
            room_heard.expected_since = {phone: expected.get(phone, now) for phone in online}

    async def _save(self, before: Room, command: Command) -> Room:
        """If another save comes first, this one is dropped. The next check repeats it."""
        after = carry_out(before, command, time.time())
        if after is not before:
            with suppress(Conflict):
                return await self._registry.save(before, after)
        return before
