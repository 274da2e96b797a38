"""The paths of pages, and rules as they travel in a link."""

import re
from collections.abc import Mapping
from urllib.parse import urlencode

from ..engine.rules import Rules, make_rules, typed
from ..rooms.room import Room

# Chat apps and mail programs add these to a link that passes through them.
_TRACKERS = re.compile(r"utm_\w+|\w+clid|igshid|si|mc_\w+")
_OWN_PAGE = re.compile(r"/(family|setup(\?first=\w+)?|join/\w+|play/\w+(/\w+)?)?", re.ASCII)


def room_path(room: Room, page: str = "") -> str:
    return f"/play/{room.id}/{page}" if page else f"/play/{room.id}"


def with_rules(path: str, rules: Rules, **more: str) -> str:
    overrides = {name: typed(value) for name, value in rules.overrides().items()}
    return f"{path}?{urlencode({'game': rules.game, **overrides, **more}, safe='/')}"


def rules_in(query: Mapping[str, str], *, besides: tuple[str, ...] = ()) -> Rules:
    """Everything in the query is taken for a rule, so that a mistyped one is named."""
    overrides = {
        name: value
        for name, value in query.items()
        if name not in ("game", *besides) and not _TRACKERS.fullmatch(name)
    }
    return make_rules(query.get("game", "party"), overrides)


def way_back(fields: Mapping[str, str]) -> str:
    """Where a side page returns to: one of our own pages, whatever the link says."""
    path = fields.get("back", "/")
    return path if _OWN_PAGE.fullmatch(path) else "/"
