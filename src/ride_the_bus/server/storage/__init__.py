"""Where rooms are kept. The SQL is written once, and either database runs it."""

import os
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from ..errors import CannotServe
from .database import Database


async def open_database(location: str) -> Database:
    if is_postgres(location):
        if not find_spec("asyncpg"):
            raise CannotServe('PostgreSQL needs an extra: pip install "ride-the-bus[postgres]"')
        from .postgres import Postgres

        return await Postgres.open(location)
    from .sqlite import Sqlite

    return Sqlite(sqlite_path(location))


def default_location() -> str:
    """Only the container image reads DATABASE_URL. Elsewhere it may be another program's."""
    if image_file := os.environ.get("RIDE_THE_BUS_IMAGE_DATABASE"):
        platform_url = os.environ.get("DATABASE_URL")
        return platform_url if platform_url and not Path(image_file).exists() else image_file
    return str(user_data_path("ride-the-bus", appauthor=False) / "games.db")


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def sqlite_path(location: str) -> Path:
    if "://" in location:
        raise CannotServe("The database must be the path of a file, or a postgresql:// URL.")
    path = Path.home() / location[2:] if location.startswith("~/") else Path(location)
    return path.absolute()
