"""Reading what was sent: forms, queries and JSON. Whatever cannot be read is refused, with why."""

import asyncio
import json
from typing import NoReturn
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.http import HttpProcessingError

from ..errors import Refusal

_FORM = "application/x-www-form-urlencoded"
_MAX_FIELDS = 200
_MAX_DIGITS = 18
_BODY_SECONDS = 30


async def read_form(request: web.Request) -> dict[str, str]:
    if not request.headers.get("content-type", _FORM).lower().startswith(_FORM):
        raise Refusal("unreadable", f"A form must be sent as {_FORM}.")
    return read_fields(await _read_body(request))


def read_query(request: web.Request) -> dict[str, str]:
    """Stricter than `request.query`, which would replace bytes that are not UTF-8."""
    return read_fields(request.rel_url.raw_query_string.encode(errors="surrogateescape"))


def read_fields(encoded: bytes) -> dict[str, str]:
    if not encoded:
        return {}
    try:
        text = encoded.decode()
        return dict(
            parse_qsl(text, keep_blank_values=True, errors="strict", max_num_fields=_MAX_FIELDS)
        )
    except ValueError:
        raise Refusal("unreadable", "The fields are too many, or are not UTF-8.") from None


async def read_json(request: web.Request) -> object:
    body = await _read_body(request)
    try:
        return json.loads(body, parse_int=_modest_integer, parse_constant=_no_constant)
    except RecursionError:
        raise Refusal("unreadable", "The body cannot be read as JSON: nested too deeply.") from None
    except ValueError as error:
        raise Refusal("unreadable", f"The body cannot be read as JSON: {error}.") from None


async def _read_body(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        message = f"The body is larger than the limit of {request.client_max_size} bytes."
        raise Refusal("too-large", message) from None
    except (OSError, HttpProcessingError, web.RequestPayloadError):
        raise Refusal("unreadable", "The body was cut short.") from None


def _modest_integer(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise ValueError(f"a number has more than {_MAX_DIGITS} digits")
    return int(digits)


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
