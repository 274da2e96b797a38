"""`ride-the-bus backup` and `restore`: copy the database, and put a copy back."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ..engine.errors import RideTheBusError

Database = Annotated[
    str | None,
    typer.Option(metavar="PATH|URL", envvar="RIDE_THE_BUS_DATABASE", help="As for serve."),
]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file, or an earlier backup.")],
    database: Database = None,
) -> None:
    """Copy the SQLite database, also while it is being served."""
    from ..server.storage import backup

    instead = f"pg_dump --format=custom --file={shlex.quote(str(file))} URL"
    rooms = backup.back_up(_sqlite_file(database, instead), file)
    print(f"The backup is in {file}. {_holds(rooms)}")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup. It is not changed.")],
    database: Database = None,
) -> None:
    """Replace the SQLite database with a backup, and keep the old one."""
    from ..server.storage import backup

    options = "--clean --if-exists --single-transaction --dbname=URL"
    target = _sqlite_file(database, f"pg_restore {options} {shlex.quote(str(file))}")
    rooms, replaced = backup.restore(file, target)
    print(f"The backup is restored to {target}. {_holds(rooms)}")
    if replaced:
        print(f"The database that it replaced is kept as {replaced}.")


def _sqlite_file(database: str | None, instead: str) -> Path:
    from ..server.storage import default_location, is_postgres, sqlite_path

    location = database or default_location()
    if is_postgres(location):
        # The URL is not repeated, as it may hold a password.
        raise RideTheBusError(
            f"PostgreSQL has its own tool for this. With the database's URL, run: {instead}"
        )
    return sqlite_path(location)


def _holds(rooms: int) -> str:
    return f"It holds {rooms:,} {'room' if rooms == 1 else 'rooms'}."
