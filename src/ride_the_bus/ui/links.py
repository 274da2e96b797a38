"""Builds the paths of pages, and writes and reads the rules in a shared link."""

import re
from collections.abc import Mapping
from urllib.parse import urlencode

from ..engine.players import clean_name
from ..engine.rules import CHOICES, make_rules, typed
from ..rooms.model import Room, Variant

# The pages that `back` may name. `then` may also name a side page, with a query of its own.
_OWN_PAGE = re.compile(r"/(family|games|tour|setup|rules|join/\w+|play/\w+(/\w+)?)?", re.ASCII)
_SIDE_PAGE = re.compile(r"/((help|advice)(/\w+)?|settings|move|saved)(\?[\w=&%/.+-]*)?", re.ASCII)


def room_path(room: Room, page: str = "") -> str:
    return f"/play/{room.id}/{page}" if page else f"/play/{room.id}"


def join_path(room: Room) -> str:
    """Unlike the code, a room's id cannot be guessed, so this way in is never throttled."""
    return f"/join/{room.id}"


def main_path(room: Room, coming_from: str) -> str:
    """The room's main screen. A request from the table view goes back to the table view."""
    return coming_from if coming_from == room_path(room, "table") else room_path(room)


def linked(path: str, **query: object) -> str:
    """The path with a query string."""
    return f"{path}?{urlencode(query, safe='/')}"


def with_variant(path: str, variant: Variant) -> str:
    """The path with a variant in its query, which `shared_variant` reads back."""
    overrides = {name: typed(value) for name, value in variant.rules.overrides().items()}
    return linked(
        path, game=variant.rules.game, **overrides, **{"name": variant.name} if variant.name else {}
    )


def shared_variant(query: Mapping[str, str]) -> Variant | None:
    """The variant in a shared link's query, or None if it has none.

    A query with `back` comes from one of our own pages, and is not a shared link. Messaging apps
    add fields of their own to a link, so unknown fields are ignored.
    """
    spelled = {name.strip().lower().replace("-", "_"): value for name, value in query.items()}
    chosen = {name: value for name, value in spelled.items() if name in ("game", *CHOICES)}
    if not chosen or "back" in query:
        return None
    return Variant(
        make_rules(chosen.pop("game", "party"), chosen), clean_name(query.get("name", ""))
    )


def way_back(fields: Mapping[str, str]) -> str:
    """The path in the `back` field, which a page returns to. Anything but our own is "/"."""
    path = fields.get("back", "/")
    return path if _OWN_PAGE.fullmatch(path) else "/"


def way_on(fields: Mapping[str, str]) -> str | None:
    """The path in the `then` field, if it is one of our own.

    A link out of a form is really a submit button named `then`, so that the form is saved first.
    """
    path = fields.get("then", "")
    return path if _OWN_PAGE.fullmatch(path) or _SIDE_PAGE.fullmatch(path) else None
