"""The server's own errors, as opposed to those about the rules of the game."""

from ..engine.errors import RideTheBusError
from ..ui.request import Trouble


class CannotServe(RideTheBusError):
    """The server cannot start as it was asked to."""


class Refusal(Exception):
    """A refused request. Pages explain `trouble` in their language, and the API sends `message`."""

    def __init__(self, trouble: Trouble, message: str, *, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.trouble: Trouble = trouble
        self.headers = {"retry-after": str(retry_after)} if retry_after else {}


class Unavailable(Refusal):
    """The database did not answer, or could not write."""

    def __init__(self) -> None:
        message = "The database is not available, so nothing could be saved. Try again shortly."
        super().__init__("unsaved", message, retry_after=1)


class Damaged(Refusal):
    """What is stored of one room or game cannot be read. The log says why."""

    def __init__(self) -> None:
        super().__init__("damaged", "The saved game is damaged.")


class Diverged(Exception):
    """The database has lost a save that this server has seen, in a failover or a restore."""


class Conflict(Exception):
    """Another save came first, or the join code is taken. Nothing was written."""
