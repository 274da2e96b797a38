"""The two cookies: the device's token, and what the browser remembers for the screens.

Browsers share cookies among all ports of a host, so each site adds a tag of its own to the names.
A browser that lacks a cookie under that name may still hold it under an earlier one, from which it
is copied, so that an upgrade or a move to HTTPS keeps everyone's seat.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Literal
from zlib import crc32

from aiohttp import web

from ..settings import Settings
from .devices import TOKEN
from .origins import is_https

Kind = Literal["device", "memory"]

_VALUES: dict[Kind, re.Pattern[str]] = {
    "device": TOKEN,
    "memory": re.compile(r"[0-9]{1,3}\.[\w.~-]{1,4000}", re.ASCII),
}
_MAX_AGE = 400 * 86_400  # Browsers keep no cookie for longer.


class Cookies:
    """What one request brought, and what its answer has to store."""

    def __init__(self, request: web.Request, settings: Settings) -> None:
        self._sent = request.cookies
        self._is_secure = is_https(request, settings)
        self._host = request.headers.get("host", "")
        self._site = settings.public_url or self._host
        self._prefix = settings.prefix
        self._unsaved: dict[Kind, str] = {}

    def read(self, kind: Kind) -> str:
        """Empty if the browser sent nothing that could be ours."""
        own = _name(kind, self._is_secure, self._site)
        for name in chain([own], self._earlier_names(kind)):
            value = self._sent.get(name, "")
            if _VALUES[kind].fullmatch(value):
                if name != own:
                    self._unsaved.setdefault(kind, value)
                return value
        return ""

    def write(self, kind: Kind, value: str) -> None:
        self._unsaved[kind] = value

    def save_in(self, response: web.Response) -> None:
        for kind, value in self._unsaved.items():
            response.set_cookie(
                _name(kind, self._is_secure, self._site),
                value,
                max_age=_MAX_AGE,
                path=self._prefix or "/",
                secure=self._is_secure,
                httponly=True,
                samesite="Lax",
            )

    def _earlier_names(self, kind: Kind) -> Iterator[str]:
        """The names for this host and port under either scheme, with or without a public URL."""
        address = self._host + self._prefix
        for site in (self._site, self._host, f"https://{address}", f"http://{address}"):
            yield _name(kind, True, site)
            yield _name(kind, False, site)
        yield kind  # Version 0.1 had no tags.


def _name(kind: Kind, is_secure: bool, site: str) -> str:
    # A plain page may not replace a Secure cookie, so the two never share a name.
    tag = crc32(f"{is_secure} {site}".encode(errors="replace"))
    return f"ride-the-bus-{kind}-{tag:08x}"
