"""What the server's routes do, for the offline site.

The browser's worker reads what is saved and calls `answer`. It stores what the reply says to save,
and only then shows the screen.
"""

import json
import traceback
from dataclasses import replace
from random import Random, SystemRandom
from typing import NotRequired, TypedDict

from .. import ui
from ..rooms.model import Room
from ..ui.request import Accepted, Page, Request, Trouble
from .addresses import ROOT, offline_site, read_address, read_fields
from .saved import NewerFormat, Saved, read_saved, write_saved

DEVICE = "this-browser"


class Message(TypedDict):
    address: str
    languages: str
    assets: str
    form: NotRequired[str]
    roomsUrl: NotRequired[str | None]
    pageUrl: NotRequired[str]
    """The address of the site's one page, with no query."""
    trouble: NotRequired[Trouble]
    """Set when the worker could not save the answer to this same request."""


class Reply(TypedDict):
    body: str
    address: str
    status: int
    mediaType: str
    filename: str | None
    saved: str | None
    """What to keep from now on, if that has changed."""
    notice: NotRequired[str]


def answer_json(message: str, saved: str) -> str:
    """Only text crosses to JavaScript, so that no proxy of an object has to be freed."""
    return json.dumps(answer(json.loads(message), saved, SystemRandom()))


def answer(message: Message, saved: str, rng: Random) -> Reply:
    path, query = read_address(message["address"])
    request = Request(
        path,
        offline_site(message["assets"], message.get("roomsUrl"), message.get("pageUrl")),
        read_fields(message["form"]) if "form" in message else query,
        DEVICE,
        languages=message["languages"],
        fragment=True,
    )
    try:
        return _exchange(message, request, read_saved(saved), rng)
    except NewerFormat:
        reply = _reply(ui.refuse(request, None, "broken"), message["address"])
        reply["notice"] = "outdated"
        return reply
    except Exception:
        traceback.print_exc()
        return _reply(ui.refuse(request, None, "broken"), message["address"])


def _exchange(message: Message, request: Request, before: Saved, rng: Random) -> Reply:
    saved, address = before, message["address"]
    request = replace(request, memory=saved.memory)
    room, phone_room = _rooms_for(request, saved)
    if "trouble" in message:
        return _reply(ui.refuse(request, room, message["trouble"], phone_room), address)
    if "form" in message:
        outcome = ui.submit(request, room, rng, phone_room)
    else:
        outcome = ui.show(request, room, phone_room)
    while isinstance(outcome, Accepted):
        saved = _keeping(saved, outcome)
        address = ROOT + outcome.location[1:]
        path, query = read_address(address)
        request = replace(request, path=path, fields=query, memory=saved.memory)
        outcome = ui.show(request, *_rooms_for(request, saved))
    saved = _keeping(saved, outcome)
    return _reply(outcome, address, None if saved == before else write_saved(saved))


def _rooms_for(request: Request, saved: Saved) -> tuple[Room | None, Room | None]:
    room, phone_room = (
        saved.room(key.value) if key and key.by == "id" else None
        for key in (ui.room_key(request), ui.phone_room_key(request))
    )
    return room, phone_room


def _keeping(saved: Saved, outcome: Accepted | Page) -> Saved:
    saved = saved.with_room(outcome.room) if outcome.room else saved
    return saved if outcome.memory is None else replace(saved, memory=outcome.memory)


def _reply(page: Page, address: str, saved: str | None = None) -> Reply:
    return Reply(
        body=page.body,
        address=address,
        status=page.status,
        mediaType=page.media_type,
        filename=page.filename,
        saved=saved,
    )
