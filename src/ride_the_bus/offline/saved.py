"""All that a browser keeps, as one versioned text. Every later build must read what this writes."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from ..engine.notation import write_entry
from ..rooms import codec
from ..rooms.model import Room
from ..ui.memory.cookie import read_memory

FORMAT = 2
KEPT_ROOMS = 12

_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)

# The room last written, so that a move does not replay the whole game before it.
_written: dict[str, Room] = {}


class NewerFormat(Exception):
    """A later build wrote this. Writing over it would lose its games."""


@dataclass(frozen=True, slots=True)
class Saved:
    memory: str = ""
    rooms: Mapping[str, str] = field(default_factory=dict)
    """By id, the last played last. Each is JSON of its own, read only when it is asked for."""

    def room(self, room_id: str) -> Room | None:
        text = self.rooms.get(room_id)
        return (_written.get(text) or _read_room(text)) if text else None

    def with_room(self, room: Room) -> "Saved":
        room = replace(room, revision=room.revision + 1)
        text = _write_room(room)
        _written.clear()
        _written[text] = room
        rooms = {key: other for key, other in self.rooms.items() if key != room.id}
        # Drop the least recently played rooms, but never one that the player can still resume.
        remembered = read_memory(self.memory).room_ids
        forgotten = [key for key in rooms if key not in remembered]
        for key in forgotten[: max(0, len(rooms) + 1 - KEPT_ROOMS)]:
            del rooms[key]
        return replace(self, rooms={**rooms, room.id: text})


def write_saved(saved: Saved) -> str:
    return json.dumps({"format": FORMAT, "memory": saved.memory, "rooms": saved.rooms})


def read_saved(text: str) -> Saved:
    """What is missing or damaged gives a clean start."""
    with suppress(*_DAMAGE):
        data = json.loads(text)
        if data["format"] > FORMAT:
            raise NewerFormat
        rooms = {key: room for key, room in data["rooms"].items() if isinstance(room, str)}
        return Saved(str(data["memory"]), rooms)
    return Saved()


def _write_room(room: Room) -> str:
    data: dict[str, Any] = {"room": codec.write_room(room), "revision": room.revision}
    if game := room.game:
        data |= {"header": codec.write_header(game), "log": list(map(write_entry, game.log()))}
    return json.dumps(data, separators=(",", ":"))


@lru_cache(maxsize=1)
def _read_room(text: str) -> Room | None:
    with suppress(*_DAMAGE):
        data = json.loads(text)
        game = codec.read_game(data["header"], data["log"]) if "header" in data else None
        return codec.read_room(data["room"], int(data["revision"]), game)
    return None
