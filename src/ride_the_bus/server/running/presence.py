"""Which phones are still in their room, on this server or any other.

A phone is heard through its requests and its socket's pings. An open socket alone proves nothing,
as a locked phone leaves one behind. Servers tell each other whom they have heard, and each times
the silence on its own clock, so a server that dies leaves nothing to clean up.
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

ROLL_CALLS = 9
"""How often the roll is called within the time for which a phone may be silent."""

_DEVICE_DIGITS = 12  # Enough to tell a room's phones apart, and short to send.


@dataclass(slots=True)
class _Attendance:
    since: float
    """Silence before this does not count, as nobody was listening."""
    heard: dict[str, float] = field(default_factory=dict)


class Presence:
    def __init__(
        self, registry: Registry, patience: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._registry = registry
        # One roll call early, so that a silence is noticed within the patience and not after it.
        self._patience = patience - patience / ROLL_CALLS
        self._clock = clock
        self._rooms: dict[str, _Attendance] = {}
        self._to_announce: set[str] = set()

    async def greet(self, room: Room, device: str) -> Room:
        """The room once this device has shown up in it."""
        if not room.shared:
            return room
        now, short = self._clock(), device[:_DEVICE_DIGITS]
        is_first_to_be_heard = room.id not in self._rooms
        self._rooms.setdefault(room.id, _Attendance(now)).heard[short] = now
        self._to_announce.add(f"{room.id}:{short}")
        with suppress(Unavailable):
            if is_first_to_be_heard:
                # The server was down or everyone was away, so nobody has had time to choose.
                room = await self._save(room, restart)
            return await self._save(room, partial(welcome_back, device=device))
        return room

    def hear_of(self, phones: Iterable[str]) -> None:
        for phone in phones:
            room_id, _, device = phone.partition(":")
            if attendance := self._rooms.get(room_id):
                attendance.heard[device] = self._clock()

    def start_again(self) -> None:
        """Silence means nothing while the other servers cannot be heard."""
        self._rooms.clear()

    async def call_roll(self) -> None:
        phones, self._to_announce = self._to_announce, set()
        if peers := self._registry.store.database.peers:
            await peers.announce(phones)
        too_old = self._clock() - self._patience
        for room_id, attendance in list(self._rooms.items()):
            attendance.heard = {who: at for who, at in attendance.heard.items() if at > too_old}
            room = self._registry.known(room_id)
            if room is None or not attendance.heard:
                self._rooms.pop(room_id, None)
                continue
            if attendance.since <= too_old:
                heard = attendance.heard
                silent = [phone for phone in room.phones if phone[:_DEVICE_DIGITS] not in heard]
                await self._save(room, partial(note_silence, silent=silent))

    async def _save(self, before: Room, command: Command) -> Room:
        """A lost race is let go: the next request or roll call tries again."""
        after = carry_out(before, command, time.time())
        if after is not before:
            with suppress(Conflict):
                return await self._registry.save(before, after)
        return before
