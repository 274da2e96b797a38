"""Opening the SQLite file. One that is not ours to write is refused, and left as it was."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from ..errors import CannotServe
from .schema import require_known_format, upgrade_script

APPLICATION_ID = int.from_bytes(b"RBus")
# Reading a larger file through would hold up the start. Damage in one shows when it is reached.
_CHECKED_BYTES = 32 * 2**20
_DAMAGED = "is damaged, or is no SQLite file. Restore a backup, or choose another --database."
_READ_ONLY = "is read-only, or its folder is. Make it writable, or choose another --database."
_FOREIGN = "belongs to another program. Choose another --database."
_IN_USE = "is in use by another server. Stop that one, or choose another --database."
_STALE_LOG = (
    "{fault}. If it was put in place of another database, the file {log} is left from that one, "
    "and would ruin it. Move that file away, or use: ride-the-bus restore FILE"
)
_COMPLAINTS = {
    sqlite3.SQLITE_BUSY: _IN_USE,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
}


@contextmanager
def open_exclusively(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection for this server alone, with the tables in place."""
    with ExitStack() as stack:
        try:
            require_own_log(path)
            connection = stack.enter_context(closing(_connect(path)))
            _inspect(connection, path)
            stack.enter_context(closing(lock(path)))
            _prepare(connection, path)
        except sqlite3.Error as error:
            complaint = _COMPLAINTS.get(error.sqlite_errorcode & 0xFF)
            raise _refusal(path, complaint or f"cannot be opened: {error}.") from None
        except OSError as error:
            raise _refusal(path, f"cannot be opened: {error.strerror}.") from None
        yield connection


def require_own_log(path: Path) -> None:
    """A crash leaves a write-ahead log, which SQLite would apply to any file of the same name."""
    log = Path(f"{path.resolve()}-wal")
    if not (path.is_file() and log.is_file() and log.stat().st_size):
        return
    if is_backup(path):
        raise _refusal(path, _STALE_LOG.format(fault="is a backup, with a log beside it", log=log))
    # A read-only connection looks through the log, but does not write it into the file.
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        if not _is_sound(connection, path):
            raise _refusal(path, _STALE_LOG.format(fault="reads as damaged", log=log))


def is_backup(path: Path) -> bool:
    """By the file's header: a backup is ours, and unlike a served file it is not in WAL mode."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(72)
    return header[68:] == APPLICATION_ID.to_bytes(4) and header[18] == 1


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        raise _refusal(path, "is a folder. Name a file in it.")
    if not all(os.access(place, os.W_OK) for place in (path, path.parent) if place.exists()):
        raise _refusal(path, _READ_ONLY)
    return sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)


def _inspect(connection: sqlite3.Connection, path: Path) -> None:
    if _is_blank(connection):
        return
    if _pragma(connection, "application_id") != APPLICATION_ID:
        raise _refusal(path, _FOREIGN)
    found = _format(connection, path)
    if not _is_sound(connection, path):
        raise _refusal(path, _DAMAGED)
    connection.executescript(f"BEGIN; PRAGMA user_version = {found}; ROLLBACK")  # Is it writable?


def _is_sound(connection: sqlite3.Connection, path: Path) -> bool:
    try:
        return path.stat().st_size > _CHECKED_BYTES or _pragma(connection, "quick_check(1)") == "ok"
    except sqlite3.DatabaseError as error:
        if _COMPLAINTS.get(error.sqlite_errorcode & 0xFF) != _DAMAGED:
            raise
        return False


def lock(path: Path) -> sqlite3.Connection:
    """Keep other servers out, but not a backup. The lock ends with the process, however it ends."""
    holder = sqlite3.connect(f"{path.resolve()}-lock", timeout=0, check_same_thread=False)
    holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    return holder


def _format(connection: sqlite3.Connection, path: Path) -> int:
    found = int(_pragma(connection, "user_version"))
    require_known_format(found, f"The database {path}")
    return found


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    # Read again, as another server may have upgraded the file before this one had the lock.
    upgrade = upgrade_script(_format(connection, path), "sqlite")
    # A byte gone bad then spoils one game's JSON, instead of failing the query.
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.executescript("""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA fullfsync = ON;  -- On macOS, a plain fsync stops at the drive's cache.
        PRAGMA foreign_keys = ON""")
    if upgrade:
        mark = f"PRAGMA application_id = {APPLICATION_ID}"
        connection.executescript(f"BEGIN IMMEDIATE; {mark}; {upgrade} COMMIT")


def _is_blank(connection: sqlite3.Connection) -> bool:
    return not (_pragma(connection, "schema_version") or _pragma(connection, "application_id"))


def _pragma(connection: sqlite3.Connection, name: str) -> int | str:
    value: int | str = connection.execute(f"PRAGMA {name}").fetchone()[0]
    return value


def _refusal(path: Path, complaint: str) -> CannotServe:
    return CannotServe(f"The database {path} {complaint}")
