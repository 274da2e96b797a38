"""Serving under the public URL's path, whether or not the proxy has stripped it."""

from collections.abc import Callable

from ... import ui


def page_path(path: str, prefix: str) -> str:
    return _without_prefix(path, prefix, ui.is_page)


def watched_path(path: str, prefix: str) -> str:
    """The page that a socket watches. The socket for /help is at /live/help."""
    socket = _without_prefix(path, prefix, lambda it: it.startswith("/live/"))
    return socket.removeprefix("/live") or "/"


def _without_prefix(path: str, prefix: str, is_ours: Callable[[str], bool]) -> str:
    if not f"{path}/".startswith(f"{prefix}/"):
        return path
    rest = path.removeprefix(prefix)
    # Under a prefix such as /play, a path that is already stripped can still begin with it.
    is_already_stripped = is_ours(path) and not is_ours(rest)
    return path if is_already_stripped else rest or "/"
