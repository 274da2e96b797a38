"""HTTP by hand, as a library would take more of the machine than the server does."""

import asyncio
import re
from typing import NamedTuple, Self
from urllib.parse import urlencode


class Answer(NamedTuple):
    head: bytes
    body: bytes


class Line:
    """One connection, for one request at a time. Each request names its phone's token."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._cookie = "device"

    async def __aenter__(self) -> Self:
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def submit(self, path: str, token: str, **fields: object) -> Answer:
        """A form, as the page's script posts it."""
        kind = "Content-Type: application/x-www-form-urlencoded"
        headers = f"Cookie: {self._cookie}={token}\r\nX-Screen: 1\r\n{kind}"
        return await self._ask(f"POST {path}", headers, urlencode(fields))

    async def _ask(self, request: str, headers: str, body: str = "") -> Answer:
        host = f"127.0.0.1:{self._port}"
        self._writer.write(
            f"{request} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n{headers}\r\n"
            f"Accept-Language: en\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
        if not (length and head.startswith(b"HTTP/1.1 200")):
            raise RuntimeError(f"{request} was refused: {head!r}")
        # As a browser does, take the site's own name for the cookie, or every answer would set it.
        if renamed := re.search(rb"set-cookie: ([\w-]+-device-\w+)=", head, re.IGNORECASE):
            self._cookie = renamed[1].decode()
        return Answer(head, await self._reader.readexactly(int(length[1])))
