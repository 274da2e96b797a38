"""The tables, as numbered steps. A database's format is the number of steps that it has had.

A released step is never edited: add the next one.
"""

from typing import Literal

from ..errors import CannotServe

Dialect = Literal["sqlite", "postgres"]


def _rooms_and_games(dialect: Dialect) -> str:
    # For the tables whose rows are small and are only ever found by their key.
    options = "WITHOUT ROWID" if dialect == "sqlite" else ""
    tables = f"""
        CREATE TABLE rooms (
            id TEXT PRIMARY KEY,
            code TEXT UNIQUE,
            data TEXT NOT NULL,
            revision INTEGER NOT NULL,
            number INTEGER NOT NULL,
            version INTEGER NOT NULL,
            saved_at BIGINT NOT NULL
        );
        CREATE INDEX rooms_by_age ON rooms (saved_at);
        CREATE TABLE games (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            header TEXT NOT NULL,
            PRIMARY KEY (room, number)
        ) {options};
        CREATE TABLE moves (
            room TEXT NOT NULL,
            number INTEGER NOT NULL,
            version INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (room, number, version),
            FOREIGN KEY (room, number) REFERENCES games ON DELETE CASCADE
        ) {options};"""
    notices = """
        CREATE TABLE ride_the_bus AS SELECT 1 AS format;
        CREATE FUNCTION notify_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            PERFORM pg_notify('rooms', concat(OLD.id, ' ', NEW.revision));
            RETURN NULL;
        END $$;
        CREATE TRIGGER notify_room AFTER UPDATE OR DELETE ON rooms
            FOR EACH ROW EXECUTE FUNCTION notify_room();"""
    return tables if dialect == "sqlite" else tables + notices


def _ancestors_and_uptime(dialect: Dialect) -> str:
    """Renaming a column also stops the saves of a format 1 server that is still running."""
    tables = """
        ALTER TABLE rooms ADD COLUMN ancestors TEXT NOT NULL DEFAULT '';
        ALTER TABLE rooms RENAME COLUMN saved_at TO idle_since;
        UPDATE rooms SET idle_since = 0;
        CREATE TABLE uptime (seconds BIGINT PRIMARY KEY);
        INSERT INTO uptime VALUES (0);"""
    wider = "ALTER TABLE rooms ALTER COLUMN revision TYPE BIGINT;"
    return tables if dialect == "sqlite" else wider + tables


def _rooms_in_a_new_format(_dialect: Dialect) -> str:
    """Each room's JSON is migrated when it is read. The new name keeps older servers out."""
    return "ALTER TABLE rooms RENAME COLUMN data TO state;"


STEPS = [_rooms_and_games, _ancestors_and_uptime, _rooms_in_a_new_format]


def upgrade_script(found: int, dialect: Dialect) -> str:
    """What brings a database up to date from that format, to be run in one transaction."""
    if found == len(STEPS):
        return ""
    mark = "PRAGMA user_version" if dialect == "sqlite" else "UPDATE ride_the_bus SET format"
    return "".join(step(dialect) for step in STEPS[found:]) + f"{mark} = {len(STEPS)};"


def require_known_format(found: int, database: str) -> None:
    if found > len(STEPS):
        raise CannotServe(
            f"{database} has format {found}, from a newer Ride the Bus. Upgrade to open it."
        )
