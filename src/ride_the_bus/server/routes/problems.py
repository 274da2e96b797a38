"""The API's errors, as the problem documents of RFC 9457."""

import json
import logging
from collections.abc import Mapping
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from ...engine.errors import RideTheBusError
from ...rooms.errors import NotYours, Stale
from ...ui.request import Trouble
from ..errors import Refusal
from .responses import respond

_STATUSES: dict[Trouble, int] = {
    "unreadable": 400,
    "foreign": 403,
    "too-large": 413,
    "too-many": 429,
    "broken": 500,
    "damaged": 500,
    "unsaved": 503,
}
_KEPT_HEADERS = ("Allow", "WWW-Authenticate")

_log = logging.getLogger(__name__)


@web.middleware
async def answer_with_problems(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Exception as error:
        return problem_for(error)


def problem_for(error: Exception) -> web.Response:
    match error:
        case web.HTTPException():
            headers = {name: error.headers[name] for name in _KEPT_HEADERS if name in error.headers}
            return _problem(error.status, error.text or error.reason, headers)
        case Refusal():
            return _problem(_STATUSES[error.trouble], str(error), error.headers)
        case NotYours():
            return _problem(403, str(error))
        case Stale():
            return _problem(409, str(error))
        case RideTheBusError():
            return _problem(422, str(error))
    _log.error("A request failed", exc_info=error)
    return _problem(500, "Something went wrong in the server. Its log says what.")


def _problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> web.Response:
    title = HTTPStatus(status).phrase
    document = {"type": "about:blank", "title": title, "status": status, "detail": detail}
    return respond(json.dumps(document), status, "application/problem+json", headers)
