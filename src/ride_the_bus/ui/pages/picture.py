"""The podium as a picture to share. It is an SVG, which a script turns into a PNG."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from markupsafe import Markup

from ...rooms.model import Person, Room
from ...rooms.people.faces import FACES
from ..links import room_path
from ..render.cache import cached
from ..render.templates import render
from ..render.wrapping import Wrapped, wrapped
from ..request import Accepted, Page
from ..viewer import Viewer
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
        wrapped=wrapped,
        all_wrapped=_all_wrapped,
        tallest=_tallest,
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


def _all_wrapped(rows: Iterable[object], field: str, size: int, width: float) -> list[Wrapped]:
    return [wrapped(getattr(row, field), size, width) for row in rows]


def _tallest(texts: Iterable[Wrapped]) -> int:
    """How much a row has to grow to hold any of these."""
    return max((text.extra_height for text in texts), default=0)
