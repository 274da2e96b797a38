"""The values that the server or the offline site passes to the screens, and gets back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from time import time
from typing import Literal, NamedTuple

from ..engine.errors import RideTheBusError
from ..rooms.model import Room

Trouble = Literal["unreadable", "foreign", "too-large", "too-many", "unsaved", "damaged", "broken"]
"""Why the server or the offline site turned a request down, for reasons outside the game."""


class Site(NamedTuple):
    """Where the screens are running."""

    root: str = "/"
    """What links to pages begin with."""
    assets: str = "/static/"
    """What links to the files of `assets.files` begin with."""
    has_rooms: bool = True
    guest_url: str | None = None
    """The address at which other phones reach this server, with no last slash, if there is one."""
    rooms_url: str | None = None
    """Where a site with no rooms of its own sends those who want one."""

    def href(self, path: str) -> str:
        """The link to one of the app's own paths, such as "/help"."""
        return self.root + path[1:]


@dataclass(slots=True)
class Request:
    """One request from one device. The caller fills it in, and the screens never change it."""

    path: str
    site: Site = field(default_factory=Site)
    fields: Mapping[str, str] = field(default_factory=dict)
    """The query, or the submitted form."""
    device: str = ""
    """The hash of the device's token. Empty if the browser sent none."""
    memory: str = ""
    """What the browser remembers for us, as it was last handed out. Untrusted."""
    languages: str = ""
    """The browser's languages, as in Accept-Language."""
    fragment: bool = False
    """The script asks for the screen alone, without the page around it."""
    now: float = field(default_factory=time, compare=False)


class RoomKey(NamedTuple):
    """Says which room to load."""

    by: Literal["id", "code"]
    value: str


class Page(NamedTuple):
    """A response to send to the browser."""

    body: str
    status: int = 200
    media_type: str = "text/html"
    filename: str | None = None
    """Set for a download."""
    memory: str | None = None
    """Set when the browser should remember something new."""
    room: Room | None = None
    """Set when part of a refused form was accepted. It is saved before the page is shown."""


class Accepted(NamedTuple):
    """A form was accepted: save `room` if there is one, and only then show `location`."""

    location: str
    """A path, perhaps with a query."""
    room: Room | None = None
    """A changed room, or a new one if its id is not that of a room passed in."""
    memory: str | None = None
    """Set when the browser should remember something new."""


class PartlyRefused(Exception):
    """Raised by a form that has a fault to report, but keeps what else was entered."""

    def __init__(self, fault: RideTheBusError, kept: Accepted) -> None:
        super().__init__(fault)
        self.fault = fault
        self.kept = kept
