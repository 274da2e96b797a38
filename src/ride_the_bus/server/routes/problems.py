"""The API's errors, as the problem documents of RFC 9457."""

import json
from collections.abc import Mapping
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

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


def problem_for(error: Exception) -> Response:
    match error:
        case HTTPException():
            return _problem(error.status_code, error.detail, error.headers)
        case Refusal():
            return _problem(_STATUSES[error.trouble], str(error), error.headers)
        case NotYours():
            return _problem(403, str(error))
        case Stale():
            return _problem(409, str(error))
        case RideTheBusError():
            return _problem(422, str(error))
    return _problem(500, "Something went wrong in the server. Its log says what.")


async def _handle(_request: Request, error: Exception) -> Response:
    return problem_for(error)


# Starlette logs what reaches only the handler for `Exception`, so the expected errors are named.
HANDLERS = dict.fromkeys((HTTPException, Refusal, RideTheBusError, Exception), _handle)


def _problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    title = HTTPStatus(status).phrase
    document = {"type": "about:blank", "title": title, "status": status, "detail": detail}
    return respond(json.dumps(document), status, "application/problem+json", headers)
