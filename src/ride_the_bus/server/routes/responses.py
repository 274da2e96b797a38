"""The headers that every answer carries."""

import re
from collections.abc import Mapping
from functools import cache

from starlette.requests import Request
from starlette.responses import Response

from ...ui.render import assets

_POLICY = (
    "default-src 'none'; script-src 'self'; img-src 'self' blob:; manifest-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "cache-control": "no-store",
    "content-security-policy": _POLICY,
    # An address lets its holder watch. With "no-referrer", forms would hide their Origin too.
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


def respond(
    body: str | bytes,
    status: int = 200,
    media_type: str = "text/plain",
    headers: Mapping[str, str] | None = None,
) -> Response:
    return Response(body, status, {**_HEADERS, **(headers or {})}, media_type)


@cache
def page_policy(assets_root: str) -> str:
    """A page holds its style sheet, whose text depends on where the images are."""
    return f"{_POLICY}; style-src 'self' {assets.allowing(assets.page_style(assets_root))}"


def accepts_gzip(request: Request) -> bool:
    return bool(_GZIP.search(request.headers.get("accept-encoding", "")))
