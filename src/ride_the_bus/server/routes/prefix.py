"""Serving under the public URL's path, whether or not the proxy has stripped it."""

import re

_PAGES = re.compile(
    r"/(play/[0-9a-f]{32}|(daily|family|setup|settings|help|advice|join|table)($|/.))"
)
_SOCKETS = re.compile("/live/")


def page_path(path: str, prefix: str) -> str:
    return _without_prefix(path, prefix, _PAGES)


def watched_path(path: str, prefix: str) -> str:
    """The page that a socket watches. The socket for /help is at /live/help."""
    return _without_prefix(path, prefix, _SOCKETS).removeprefix("/live") or "/"


def _without_prefix(path: str, prefix: str, own_paths: re.Pattern[str]) -> str:
    if not f"{path}/".startswith(f"{prefix}/"):
        return path
    rest = path.removeprefix(prefix) or "/"
    # Under a prefix such as /play, a path that is already stripped can still begin with it.
    is_already_stripped = own_paths.match(path) and not own_paths.match(rest)
    return path if is_already_stripped else rest
