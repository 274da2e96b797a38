"""The rooms that sockets are watching.

A feed holds only its room's newest revision, so a slow socket never builds up a queue.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ...rooms.model import Room


@dataclass(slots=True)
class Feed:
    room: Room | None
    """None if there is no such room, or no longer."""
    watchers: set[Callable[[], None]] = field(default_factory=set)

    def publish(self, room: Room | None) -> None:
        self.room = room
        for on_change in self.watchers:
            on_change()


class Feeds(dict[str, Feed]):
    """By room id."""

    @contextmanager
    def watch(self, room: Room | None, on_change: Callable[[], None]) -> Iterator[Feed]:
        if room is None:
            yield Feed(None)
            return
        feed = self.setdefault(room.id, Feed(room))
        feed.watchers.add(on_change)
        try:
            yield feed
        finally:
            feed.watchers.remove(on_change)
            if not feed.watchers:
                del self[room.id]
