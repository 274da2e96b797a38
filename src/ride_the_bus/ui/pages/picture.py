"""The podium as a picture to share. It is an SVG, which a script turns into a PNG."""

import re
from functools import cache
from importlib.resources import files
from unicodedata import east_asian_width

from markupsafe import Markup

from ...rooms.model import Person, Room
from ...rooms.people.faces import FACES
from ..links import room_path
from ..render.cache import cached
from ..render.templates import render
from ..request import Accepted, Page
from ..viewer import Viewer
from ..words.isolates import as_plain_text
from ..words.language import _
from .podium import podium_of

ART = ("confetti.svg", "heads.svg", "moods.svg", "night.svg")
"""The files that a picture holds, as it cannot link to them."""
_MOODS = ("", "happy", "sad", "tense", "sly")  # In the order of moods.svg.
_NOT_XML = re.compile("[\ufffe\uffff]")


def download(viewer: Viewer, room: Room) -> Page | Accepted:
    if not room.shows_podium:
        return viewer.accepted(room_path(room))
    return Page(_draw(room), media_type="image/svg+xml", filename="ride-the-bus.svg")


@cached
def _draw(room: Room) -> str:
    picture = render(
        "pages/picture.svg",
        podium=podium_of(room),
        product=_("Ride the Bus"),
        art=_art(),
        fitted=_fitted,
        head_of=_head_of,
        moods=_MOODS,
    )
    return _NOT_XML.sub("", picture)


@cache
def _art() -> dict[str, Markup]:
    static = files("ride_the_bus.ui") / "static"
    return {name.removesuffix(".svg"): Markup((static / name).read_text("utf-8")) for name in ART}


def _head_of(person: Person) -> int:
    return len(FACES) if person.cpu else FACES.index(person.face)


def _fitted(words: object, size: int, width: float) -> tuple[str, int]:
    """The text, and the size at which it fits. The font is not known, so this errs on the wide."""
    text = as_plain_text(str(words))
    return text, min(size, int(width / sum(map(_ems, text))))


def _ems(char: str) -> float:
    if char in "MWmw@" or east_asian_width(char) in ("W", "F"):
        return 1.15
    return 0.74 if char.isupper() else 0.6
