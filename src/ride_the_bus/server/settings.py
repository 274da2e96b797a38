"""What the person who runs a server can choose, and the checks on what they typed."""

import re
from collections.abc import Iterable
from ipaddress import ip_network
from typing import NamedTuple

from ..engine.errors import BadInput, quoted

_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
_DEFAULT_PORT = re.compile(r"(http://.*):80|(https://.*):443")


class Limits(NamedTuple):
    body_bytes: int = 32_768
    message_bytes: int = 256
    sockets: int = 15_000
    sockets_per_address: int = 500
    games_per_hour: int = 2_000
    guesses_per_hour: int = 200
    cached_moves: int = 50_000
    idle_days: int = 30
    host_seconds: int = 45


class Settings(NamedTuple):
    database: str
    """A path, or a PostgreSQL URL."""
    public_url: str | None = None
    lan_url: str | None = None
    proxies: tuple[str, ...] = ()
    """The networks whose X-Forwarded headers are believed."""
    access_log: bool = False
    limits: Limits = Limits()


def read_limits(assignments: Iterable[str]) -> Limits:
    """The defaults, changed by words such as "sockets=500"."""
    chosen = {}
    for assignment in assignments:
        written, _, value = assignment.partition("=")
        name = written.strip().lower().replace("-", "_")
        if name not in Limits._fields:
            raise BadInput(
                "There is no limit {name}. The limits are: {allowed}.",
                name=quoted(written),
                allowed=", ".join(Limits._fields),
            )
        if not re.fullmatch("[1-9][0-9]{0,8}", value.strip()):
            raise BadInput(
                "The limit {name} must be a whole number from 1 to 999999999, not {value}.",
                name=name,
                value=quoted(value),
            )
        chosen[name] = int(value)
    return Limits(**chosen)


def read_public_url(typed: str) -> str:
    """The address as a browser writes it in an Origin header."""
    url = typed.strip().lower().removesuffix("/")
    if not _ORIGIN.fullmatch(url):
        raise BadInput("The public URL must look like https://bus.example.org, with no path.")
    return _DEFAULT_PORT.sub(r"\1\2", url) if _DEFAULT_PORT.fullmatch(url) else url


def read_proxy(typed: str) -> str:
    try:
        return str(ip_network(typed.strip(), strict=False))
    except ValueError:
        raise BadInput(
            "A proxy is an IP address or a network such as 10.0.0.0/8, not {typed}.",
            typed=quoted(typed),
        ) from None
