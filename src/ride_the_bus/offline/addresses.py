"""A static host has one page, so the game's path travels in its query: `?/setup?game=party`."""

import re
from urllib.parse import parse_qsl, unquote

from ..ui.visit import Site

ROOT = "?/"

# What another site adds to a link follows an "&", even where the path has no query of its own.
_ADDRESS = re.compile(r"\??(/[^?&#]*)[?&]?([^#]*)")


def offline_site(assets: str, rooms_url: str | None) -> Site:
    return Site(ROOT, assets, has_rooms=False, rooms_url=rooms_url)


def read_address(address: str) -> tuple[str, dict[str, str]]:
    """The path and the fields. An address with no path is the first screen's."""
    match = _ADDRESS.match(address)
    return (unquote(match[1]), read_fields(match[2])) if match else ("/", {})


def read_fields(encoded: str) -> dict[str, str]:
    return dict(parse_qsl(encoded, keep_blank_values=True))
