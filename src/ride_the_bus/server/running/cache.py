"""The rooms last saved or loaded. A room weighs what its log does, so long games cannot pile up."""

from collections import OrderedDict

from ...rooms.model import Room

_EMPTY_ROOM = 10  # A room before its first move takes about the memory of this many moves.


class RoomCache:
    def __init__(self, moves: int) -> None:
        self._free = moves
        self._rooms: OrderedDict[str, Room] = OrderedDict()

    def get(self, room_id: str) -> Room | None:
        return self._rooms.get(room_id)

    def put(self, room: Room) -> None:
        self.drop(room.id)
        self._rooms[room.id] = room
        self._free -= _weight(room)
        while self._free < 0:
            self.drop(next(iter(self._rooms)))

    def drop(self, room_id: str) -> None:
        if room := self._rooms.pop(room_id, None):
            self._free += _weight(room)


def _weight(room: Room) -> int:
    return _EMPTY_ROOM + (room.game.version if room.game else 0)
