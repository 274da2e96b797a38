"""The tables, which are the same in both databases."""

from ..errors import CannotServe

FORMAT = 1


def tables(options: str = "") -> str:
    """`options` go on the tables whose rows are small and are only ever found by their key."""
    return f"""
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
        ) {options};
    """


def require_known_format(found: int, database: str) -> None:
    if found > FORMAT:
        raise CannotServe(
            f"{database} has format {found}, from a newer Ride the Bus. Upgrade to open it."
        )
