"""The headers that every answer carries."""

from collections.abc import Mapping
from functools import cache

from aiohttp import web

from ...ui.render import assets

_POLICY = (
    "default-src 'none'; script-src 'self'; img-src 'self' blob:; manifest-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "cache-control": "no-store",
    "content-security-policy": _POLICY,
    # Whoever knows a room's address can watch it, so other sites must not learn it. The stricter
    # "no-referrer" would also hide the Origin header of our own forms.
    "referrer-policy": "same-origin",
    "server": "ride-the-bus",
    "x-content-type-options": "nosniff",
}


def respond(
    body: str | bytes,
    status: int = 200,
    media_type: str = "text/plain",
    headers: Mapping[str, str] | None = None,
) -> web.Response:
    return web.Response(
        body=body.encode() if isinstance(body, str) else body,
        status=status,
        headers={**_HEADERS, **(headers or {})},
        content_type=media_type,
        charset="utf-8" if media_type.startswith("text/") else None,
    )


@cache
def page_policy() -> str:
    """A page has a style sheet inside it, which the policy allows by its hash."""
    return f"{_POLICY}; style-src 'self' {assets.allowing(assets.page_style())}"
