"""Rooms and their games as rows. A game is its log, and a log is only ever appended to."""

import json
import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ...engine.game import Game
from ...rooms import stored
from ...rooms.room import Room
from ..errors import Conflict, Refusal
from .database import Database, Statement

_INSERT_ROOM = """
    INSERT INTO rooms (id, revision, number, version, saved_at, code, data)
    VALUES ($1, $2, $3, $4, $5, $6, $7)"""
_UPDATE_ROOM = """
    UPDATE rooms SET revision = $2, number = $3, version = $4, saved_at = $5, code = $6, data = $7
    WHERE id = $1 AND revision = $2 - 1"""
_ADVANCE_ROOM = """
    UPDATE rooms SET revision = $2, number = $3, version = $4, saved_at = $5
    WHERE id = $1 AND revision = $2 - 1"""
_PUT_GAME = """
    INSERT INTO games VALUES ($1, $2, $3) ON CONFLICT (room, number) DO UPDATE SET header = $3"""
_INSERT_MOVE = "INSERT INTO moves VALUES ($1, $2, $3, $4)"

_SELECT_ROOM = """
    SELECT revision, data, rooms.number, version, header
    FROM rooms LEFT JOIN games ON room = id AND games.number = rooms.number WHERE id = $1"""
_SELECT_GAME = """
    SELECT header, (SELECT count(*) FROM moves WHERE room = $1 AND number = $2)
    FROM games WHERE room = $1 AND number = $2"""
_SELECT_MOVES = """
    SELECT entry FROM moves WHERE room = $1 AND number = $2 AND version >= $3 AND version < $4
    ORDER BY version"""
_SELECT_IDLE = "SELECT id FROM rooms WHERE saved_at < $1 LIMIT 100"
_DELETE_IDLE = "DELETE FROM rooms WHERE id = $1 AND saved_at < $2"

_log = logging.getLogger(__name__)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    async def save(self, before: Room | None, after: Room) -> Room:
        """The room with its new revision. Raises `Conflict` unless `before` was the newest."""
        saved = replace(after, revision=before.revision + 1 if before else 1)
        await self.database.commit(*_statements(before, saved))
        return saved

    async def load(self, room_id: str, known: Room | None = None) -> Room | None:
        """The newest revision. Only the moves made since `known` are read and replayed."""
        rows = await self.database.fetch(_SELECT_ROOM, room_id)
        if not rows:
            return None
        revision, data, number, version, header = rows[0]
        if known and known.revision == revision:
            return known
        game = None
        if version >= 0:
            earlier = known.game if known and known.number == number else None
            game = await self._replay(room_id, number, header, version, earlier)
        return stored.read_room(json.loads(data), revision, game)

    async def load_game(self, room_id: str, number: int) -> Game | None:
        rows = await self.database.fetch(_SELECT_GAME, room_id, number)
        if not rows:
            return None
        header, version = rows[0]
        return await self._replay(room_id, number, header, version, None)

    async def id_for(self, code: str) -> str | None:
        rows = await self.database.fetch("SELECT id FROM rooms WHERE code = $1", code)
        return rows[0][0] if rows else None

    async def delete_idle(self, since: int) -> list[str]:
        """Delete a few rooms last saved before that Unix time, so that no move waits long."""
        deleted = []
        for (room_id,) in await self.database.fetch(_SELECT_IDLE, since):
            with suppress(Conflict):
                await self.database.commit((_DELETE_IDLE, (room_id, since)))
                deleted.append(room_id)
        return deleted

    async def ping(self) -> None:
        await self.database.fetch("SELECT 1 FROM rooms LIMIT 1")

    async def _replay(
        self, room_id: str, number: int, header: str, version: int, earlier: Game | None
    ) -> Game:
        # Stopping at `version` keeps out moves that were saved after the header was read.
        since = earlier.version if earlier else 0
        rows = await self.database.fetch(_SELECT_MOVES, room_id, number, since, version)
        try:
            entries = [json.loads(entry) for (entry,) in rows]
            return stored.read_game(json.loads(header), entries, earlier)
        except ValueError as error:
            _log.error("Game %d of room %s is damaged: %s", number, room_id, error)
            raise Refusal("broken", "The saved game is damaged.") from error


def _statements(before: Room | None, room: Room) -> Iterator[Statement]:
    changes = stored.changes(before, room)
    progress = (room.id, room.revision, *room.moment, int(time.time()))
    if changes.room is None:
        yield _ADVANCE_ROOM, progress
    else:
        sql = _UPDATE_ROOM if before else _INSERT_ROOM
        yield sql, (*progress, room.code, json.dumps(changes.room))
    if changes.header:
        yield _PUT_GAME, (room.id, room.number, json.dumps(changes.header))
    for version, entry in enumerate(changes.entries, changes.first_version):
        yield _INSERT_MOVE, (room.id, room.number, version, json.dumps(entry))
