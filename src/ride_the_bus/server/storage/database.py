"""What the store asks of a database. Any call raises `Unavailable` if the database fails."""

from collections.abc import AsyncGenerator, Collection, Sequence
from typing import Any, NamedTuple, Protocol

Value = str | int | None
Row = Sequence[Any]
Statement = tuple[str, tuple[Value, ...]]
"""SQL with the placeholders $1, $2 and so on, and their values."""


class News(NamedTuple):
    """What the servers on one database have told each other."""

    revisions: dict[str, int | None]
    """The newest revision of each room that was saved; None if it was deleted."""
    phones: set[str]
    """The phones that any server has heard lately, each as ROOM:DEVICE."""


class Peers(Protocol):
    """The other servers on the same database."""

    def listen(self) -> AsyncGenerator[News | None]:
        """The first item is None, which means that any news from before this moment was missed."""

    async def announce(self, phones: Collection[str]) -> None: ...


class Database(Protocol):
    @property
    def peers(self) -> Peers | None:
        """None if no other server can write here."""

    async def fetch(self, sql: str, *values: Value) -> Sequence[Row]: ...

    async def commit(self, guard: Statement, *rest: Statement) -> None:
        """Write all of it durably, or nothing.

        Raises `Conflict` if `guard` changes no row or breaks a unique key.
        """

    async def aclose(self) -> None: ...
