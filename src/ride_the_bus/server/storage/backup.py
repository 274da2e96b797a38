"""Backing up an SQLite database, and restoring one. A copy is whole, or is not there."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from ...engine.errors import RideTheBusError
from .schema import require_known_format
from .sqlite_file import APPLICATION_ID, is_backup, lock, require_own_log

_PARTS = ("-wal", "-shm", "-journal", "")


class CannotCopy(RideTheBusError):
    """Nothing has been lost."""


class Restored(NamedTuple):
    rooms: int
    replaced: Path | None
    """Where the database that was there before is now, if there was one."""


def back_up(database: Path, target: Path) -> int:
    """How many rooms the copy holds. A server may be writing to the database."""
    try:
        if not database.is_file():
            raise CannotCopy(f"There is no database at {database}. Name it with --database.")
        target = target.resolve()
        _require_apart(target, database.resolve())
        if target.exists() and not is_backup(target):
            raise CannotCopy(f"{target} exists, and is no earlier backup. Choose another name.")
        with _checked_copy(database, target.parent) as (draft, rooms):
            draft.replace(target)
    except OSError as error:
        raise CannotCopy(f"The backup {target} cannot be made: {error.strerror}.") from None
    return rooms


def restore(backup: Path, database: Path) -> Restored:
    """Put a copy of the backup in the database's place, and keep what was there."""
    try:
        if not backup.is_file():
            raise CannotCopy(f"There is no backup at {backup}.")
        backup, database = backup.resolve(), database.resolve()
        if database.is_dir():
            raise CannotCopy(f"The database {database} is a folder. Name a file in it.")
        _require_apart(backup, database)
        database.parent.mkdir(parents=True, exist_ok=True)
        with _checked_copy(backup, database.parent) as (draft, rooms), closing(lock(database)):
            replaced = _set_aside(database)
            draft.replace(database)
    except sqlite3.Error as error:
        is_served = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        cause = "a server is using it. Stop that first" if is_served else error
        raise CannotCopy(f"The database {database} cannot be replaced: {cause}.") from None
    except OSError as error:
        raise CannotCopy(f"The database {database} cannot be replaced: {error.strerror}.") from None
    return Restored(rooms, replaced)


def _require_apart(backup: Path, database: Path) -> None:
    if backup in (Path(f"{database}{suffix}") for suffix in (*_PARTS, "-lock")):
        raise CannotCopy(f"{backup} belongs to the database itself. Choose another name.")


def _set_aside(database: Path) -> Path | None:
    """The files are moved together and never opened, so even a damaged database stays as it is."""
    parts = [part for suffix in _PARTS if (part := Path(f"{database}{suffix}")).exists()]
    if not parts:
        return None
    folder = Path(mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=database.parent))
    for part in parts:
        part.rename(folder / part.name)
    return folder / database.name


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[tuple[Path, int]]:
    """A temporary file in that folder, safely on the disk, and the number of rooms in it."""
    with TemporaryDirectory(prefix=".copy-", dir=folder) as temporary:
        draft = Path(temporary, "draft")
        draft.touch(0o600)
        try:
            rooms = _copy(source, draft)
        except sqlite3.Error as error:
            raise CannotCopy(f"The database {source} cannot be copied: {error}.") from None
        with draft.open("r+b") as file:
            os.fsync(file)
        yield draft, rooms


def _copy(database: Path, draft: Path) -> int:
    require_own_log(database)
    with (
        closing(sqlite3.connect(f"{database.as_uri()}?mode=rw", uri=True)) as source,
        closing(sqlite3.connect(draft)) as copy,
    ):
        if source.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise CannotCopy(f"The database {database} belongs to another program.")
        (found,) = source.execute("PRAGMA user_version").fetchone()
        require_known_format(found, f"The database {database}")
        source.backup(copy)  # In one step, so of one moment. In WAL mode no save waits for it.
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise CannotCopy(f"The database {database} is damaged, so it was not copied.")
        return int(copy.execute("SELECT count(*) FROM rooms").fetchone()[0])
