"""The style sheet, scripts and icons, compressed once."""

import gzip
from functools import cache
from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import Response

from ...ui.render import assets
from .responses import accepts_gzip, respond

# Not left to `mimetypes`, which on Windows believes whatever the registry says.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


async def serve_asset(request: Request) -> Response:
    name = request.path_params["name"]
    body = assets.files().get(name)
    if body is None:
        return respond("There is no such file.", 404)
    # A page from before an upgrade gets today's file, which must not be kept under its address.
    is_current = request.path_params["fingerprint"] == assets.fingerprint()
    headers = {
        "cache-control": "public, max-age=31536000, immutable" if is_current else "no-cache",
        "vary": "Accept-Encoding",
    }
    if accepts_gzip(request):
        body, headers["content-encoding"] = _compressed(name), "gzip"
    media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return respond(body, 200, media_type, headers)


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(assets.files()[name], mtime=0)
