"""A static host has one page, so the game's path travels in its query: `?/setup?game=party`."""

from urllib.parse import parse_qsl

from ..ui.request import Site

ROOT = "?/"


def offline_site(assets: str, rooms_url: str | None, page_url: str | None = None) -> Site:
    guest_url = f"{page_url}?" if page_url else None
    return Site(ROOT, assets, has_rooms=False, guest_url=guest_url, rooms_url=rooms_url)


def read_address(address: str) -> tuple[str, dict[str, str]]:
    """The path and the fields. An address with no path is the first screen's.

    Apps that add tracking take the path for the name of a field. They may give it an "=", escape
    it, and put their own fields before or after it. page/paint.js reads addresses in the same way.
    """
    fields = read_fields(address.removeprefix("?").partition("#")[0])
    name = next((name for name in fields if name.startswith("/")), None)
    if name is None:
        return "/", {}
    value = fields.pop(name)
    path, _, first_field = name.partition("?")
    return path, ({first_field: value} if first_field else {}) | fields


def read_fields(encoded: str) -> dict[str, str]:
    return dict(parse_qsl(encoded, keep_blank_values=True))
