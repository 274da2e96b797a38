"""What the person who runs a server can choose, and the checks on what they typed."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from ..engine.errors import BadInput, quoted

Network = IPv4Network | IPv6Network

LOOPBACK = (ip_network("127.0.0.0/8"), ip_network("::1"))

_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
_PATH = re.compile(r"(/(?!\.\.?(/|$))[A-Za-z0-9._~-]+)*")
_IPV4_MAPPED = IPv6Network("::ffff:0:0/96")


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
    """With its path, if it has one, and no last slash."""
    lan_url: str | None = None
    proxies: tuple[Network, ...] = LOOPBACK
    """The networks whose X-Forwarded headers are believed."""
    access_log: bool = False
    limits: Limits = Limits()

    @property
    def prefix(self) -> str:
        """The path that the game is served under, such as "/games/bus". Empty at the root."""
        return urlsplit(self.public_url).path if self.public_url else ""

    @property
    def public_origin(self) -> str | None:
        return self.public_url and self.public_url.removesuffix(self.prefix)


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
    url = typed.strip().removesuffix("/")
    site = "/".join(url.split("/")[:3])
    origin, path = as_origin(site), url.removeprefix(site)
    if not origin:
        raise BadInput(
            "The public URL must look like https://bus.example.org or https://example.org/bus."
        )
    if not _PATH.fullmatch(path):
        raise BadInput(
            "The public URL's path may hold only names made of a-z, A-Z, 0-9 and -._~, not {path}.",
            path=quoted(path),
        )
    return origin + path


def as_origin(address: str) -> str | None:
    """The address as a browser writes it in an Origin header, if it is a scheme and a host."""
    origin = address.lower()
    if not _ORIGIN.fullmatch(origin):
        return None
    try:
        urlsplit(origin)
    except ValueError:  # What is in the brackets is no IPv6 address.
        return None
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def read_proxy(typed: str) -> Network:
    try:
        network = ip_network(typed.strip(), strict=False)
    except ValueError:
        raise BadInput(
            "A proxy is an IP address or a network such as 10.0.0.0/8, not {typed}.",
            typed=quoted(typed),
        ) from None
    if isinstance(network, IPv6Network) and network.subnet_of(_IPV4_MAPPED):
        return ip_network(f"{network.network_address.ipv4_mapped}/{network.prefixlen - 96}")
    return network
