"""Where rooms are kept. The SQL is written once, and either database runs it."""

from importlib.util import find_spec
from pathlib import Path

from ..errors import CannotServe
from .database import Database


async def open_database(location: str) -> Database:
    if location.startswith(("postgresql://", "postgres://")):
        if not find_spec("asyncpg"):
            raise CannotServe('PostgreSQL needs an extra: pip install "ride-the-bus[postgres]"')
        from .postgres import Postgres

        return await Postgres.open(location)
    if "://" in location:
        raise CannotServe("The database must be the path of a file, or a postgresql:// URL.")
    from .sqlite import Sqlite

    path = Path.home() / location[2:] if location.startswith("~/") else Path(location)
    return Sqlite(path.absolute())
