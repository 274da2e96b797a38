"""The style sheet, scripts and icons."""

from pathlib import PurePosixPath

from aiohttp import web

from ...ui.render import assets
from .responses import respond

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


async def serve_asset(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    body = assets.files().get(name)
    if body is None:
        return respond("There is no such file.", 404)
    # A page from before an upgrade gets today's file, which must not be kept under its address.
    is_current = request.match_info["fingerprint"] == assets.fingerprint()
    headers = {
        "cache-control": "public, max-age=31536000, immutable" if is_current else "no-cache",
        "vary": "Accept-Encoding",
    }
    media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    response = respond(body, 200, media_type, headers)
    response.enable_compression()
    return response
