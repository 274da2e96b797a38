"""Rooms and their games as rows. A game is its log, and a log is only ever appended to."""

import asyncio
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from secrets import token_hex

from ...engine.game import Game
from ...rooms import codec
from ...rooms.model import Room
from ..errors import Conflict, Damaged, Diverged, Unavailable
from . import revisions
from .database import Database, Statement

_MOVES_AT_A_TIME = 100  # A few milliseconds of replay.
_PROBE_BYTES = 65_536  # More than a save needs.

_INSERT_ROOM = """
    INSERT INTO rooms (id, revision, number, version, code, state, idle_since)
    VALUES ($1, $2, $3, $4, $5, $6, (SELECT seconds FROM uptime))"""
# `ancestors` keeps the room's last twenty revisions, by which a server notices lost saves.
_UPDATE_ROOM = """
    UPDATE rooms SET revision = $2, number = $3, version = $4{data},
        idle_since = (SELECT seconds FROM uptime),
        ancestors = substr(revision || ' ' || ancestors, 1, 340)
    WHERE id = $1 AND revision = $5"""
_ADVANCE_ROOM = _UPDATE_ROOM.format(data="")
_REWRITE_ROOM = _UPDATE_ROOM.format(data=", code = $6, state = $7")
_FORGET_ANCESTORS = "UPDATE rooms SET ancestors = '' WHERE id = $1"
_PUT_GAME = """
    INSERT INTO games VALUES ($1, $2, $3) ON CONFLICT (room, number) DO UPDATE SET header = $3"""
_INSERT_MOVE = "INSERT INTO moves VALUES ($1, $2, $3, $4)"

_SELECT_ROOM = """
    SELECT revision, ancestors, state, rooms.number, version, header
    FROM rooms LEFT JOIN games ON room = id AND games.number = rooms.number WHERE id = $1"""
_SELECT_GAME = """
    SELECT header, (SELECT coalesce(max(version) + 1, 0) FROM moves WHERE room = $1 AND number = $2)
    FROM games WHERE room = $1 AND number = $2"""
_SELECT_MOVES = """
    SELECT entry FROM moves WHERE room = $1 AND number = $2 AND version >= $3 AND version < $4
    ORDER BY version"""
_SELECT_IDLE = "SELECT id FROM rooms WHERE idle_since < $1 LIMIT 100"
_DELETE_IDLE = "DELETE FROM rooms WHERE id = $1 AND idle_since < $2"
_ADVANCE_UPTIME = "UPDATE uptime SET seconds = $2 WHERE seconds = $1"

_log = logging.getLogger(__name__)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._last_save_failed = False
        self._long_replays = asyncio.Lock()

    async def save(self, before: Room | None, after: Room) -> Room:
        """The room with its new revision. Raises `Conflict` unless `before` was the newest."""
        saved = replace(after, revision=revisions.next_after(before.revision if before else 0))
        await self._commit(*_statements(before, saved))
        return saved

    async def rewind(self, before: Room, after: Room, lost: int) -> Room:
        """Save with a revision above `lost`, which the database no longer has.

        The room's ancestors are cleared, so that other servers do not report the same loss again.
        """
        saved = replace(after, revision=revisions.next_after(max(before.revision, lost)))
        await self._commit(*_statements(before, saved), (_FORGET_ANCESTORS, (saved.id,)))
        return saved

    async def load(self, room_id: str, known: Room | None = None) -> Room | None:
        """The newest revision. If it follows from `known`, only the newer moves are replayed.

        Raises `Diverged` if the database has lost the save of `known`.
        """
        rows = await self.database.fetch(_SELECT_ROOM, room_id)
        if not rows:
            return None
        revision, ancestors, data, number, version, header = rows[0]
        if known and known.revision == revision:
            return known
        with _reading(room_id, number):
            lineage = revisions.lineage(revision, ancestors)
            ancestor = known if known and known.revision in lineage else None
            if known and not ancestor and known.revision > lineage[-1]:
                raise Diverged
            game = None
            if version >= 0:
                earlier = ancestor.game if ancestor and ancestor.number == number else None
                game = await self._replay(room_id, number, header, version, earlier)
            room = codec.read_room(json.loads(data), revision, game)
            if (room.id, *room.moment) != (room_id, number, version) or not _is_seated(room):
                raise ValueError("The room does not fit its game.")
            return room

    async def load_game(self, room_id: str, number: int) -> Game | None:
        rows = await self.database.fetch(_SELECT_GAME, room_id, number)
        if not rows:
            return None
        header, version = rows[0]
        with _reading(room_id, number):
            return await self._replay(room_id, number, header, version, None)

    async def id_for(self, code: str) -> str | None:
        rows = await self.database.fetch("SELECT id FROM rooms WHERE code = $1", code)
        return rows[0][0] if rows else None

    async def uptime(self) -> int:
        """For how many seconds this database has been served. Unlike a clock, it never jumps."""
        return int((await self.database.fetch("SELECT seconds FROM uptime"))[0][0])

    async def advance_uptime(self, start: int, seconds: int) -> None:
        """When several servers count the same stretch of time, only the first one adds it."""
        with suppress(Conflict):
            await self.database.commit((_ADVANCE_UPTIME, (start, start + seconds)))

    async def delete_idle(self, since: int) -> list[str]:
        """Delete a few rooms last saved before that uptime, so that no move waits long."""
        deleted = []
        for (room_id,) in await self.database.fetch(_SELECT_IDLE, since):
            with suppress(Conflict):
                await self.database.commit((_DELETE_IDLE, (room_id, since)))
                deleted.append(room_id)
        return deleted

    async def ping(self) -> None:
        """Raises `Unavailable` while the database cannot be read, or saves fail."""
        await self.database.fetch("SELECT 1 FROM rooms LIMIT 1")
        if self._last_save_failed:
            # A server that is called unhealthy gets no players, so it has to try a save itself.
            probe, filling = f"probe-{token_hex()}", token_hex(_PROBE_BYTES // 2)
            await self._commit((_INSERT_ROOM, (probe, 0, 0, -1, None, filling)))
            await self._commit(("DELETE FROM rooms WHERE id = $1", (probe,)))

    async def _commit(self, guard: Statement, *rest: Statement) -> None:
        try:
            await self.database.commit(guard, *rest)
        except Unavailable:
            self._last_save_failed = True
            raise
        self._last_save_failed = False

    async def _replay(
        self, room_id: str, number: int, header: str, version: int, earlier: Game | None
    ) -> Game:
        """Stopping at `version` keeps out moves that were saved after the header was read."""
        setup = json.loads(header)
        unnamed = setup | {"names": []}  # Someone who is named may join later in the log.
        game = codec.read_game(unnamed, [], earlier)
        # A long game is replayed in pieces, and only one piece at a time on this server, so that
        # other rooms' moves are answered in between.
        is_long = version - game.version > _MOVES_AT_A_TIME
        while game.version < version:
            end = min(version, game.version + _MOVES_AT_A_TIME)
            async with self._long_replays if is_long else nullcontext():
                rows = await self.database.fetch(_SELECT_MOVES, room_id, number, game.version, end)
            if len(rows) != end - game.version:
                raise ValueError("A move is missing.")
            game = codec.read_game(unnamed, [json.loads(entry) for (entry,) in rows], game)
        return codec.read_game(setup, [], game)


@contextmanager
def _reading(room_id: str, number: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        _log.error("Game %s of room %s is damaged: %r", number, room_id, error)
        raise Damaged from error


def _is_seated(room: Room) -> bool:
    players = room.game.players if room.game else ()
    return len(room.seats) == len(players) and {m.id for m in room.people} >= set(room.seats)


def _statements(before: Room | None, room: Room) -> Iterator[Statement]:
    changes = codec.changes(before, room)
    progress = (room.id, room.revision, *room.moment)
    if before is None:
        yield _INSERT_ROOM, (*progress, room.code, json.dumps(changes.room))
    elif changes.room is None:
        yield _ADVANCE_ROOM, (*progress, before.revision)
    else:
        yield _REWRITE_ROOM, (*progress, before.revision, room.code, json.dumps(changes.room))
    if changes.header:
        yield _PUT_GAME, (room.id, room.number, json.dumps(changes.header))
    for version, entry in enumerate(changes.entries, changes.first_version):
        yield _INSERT_MOVE, (room.id, room.number, version, json.dumps(entry))
