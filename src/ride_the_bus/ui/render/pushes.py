"""What an open page needs to hear of a change, where that is less than its whole screen."""

from dataclasses import replace
from typing import NamedTuple

from ...rooms.model import Room
from ...rooms.play.seals import unsealed
from ..links import room_path
from ..memory.cookie import read_memory
from ..request import Request
from ..words.language import choose_language, speaking
from .cache import drawn_once
from .templates import macro

_parts = macro("game/choosing.html", "parts")


class _Change(NamedTuple):
    devices: set[str]
    """Those whose own choices have changed."""
    seats: tuple[int, ...]
    """Those that have now chosen, or are choosing again."""


def show_change(request: Request, before: Room, after: Room) -> str | None:
    """Only who has chosen, if others' sealed choices are all that changed. It may be nothing.

    None means that the whole screen has to be shown.
    """
    if after.game is None or after.game is not before.game:
        return None
    if request.path not in (room_path(after), room_path(after, "table")):
        return None
    change = drawn_once(after, "change", before.revision, caller=lambda: _change(before, after))
    if change is None or request.device in change.devices:
        return None
    if not change.seats:
        return ""
    with speaking(choose_language(read_memory(request.memory).language, request.languages)):
        parts = request.path, change.seats
        return drawn_once(after, parts, caller=lambda: str(_parts(after, *parts)))


def _change(before: Room, after: Room) -> _Change | None:
    """None if anything but secret choices has changed."""
    if _in_public(before) != _in_public(after):
        return None
    people = [*{*after.people} - {*before.people}]
    people += [after.person_at(seal.seat) for seal in {*before.seals} ^ {*after.seals}]
    devices = {person.device for person in people} | {after.host for m in people if m.covered}
    return _Change(devices, tuple(sorted({*unsealed(before)} ^ {*unsealed(after)})))


def _in_public(room: Room) -> Room:
    people = tuple(each._replace(backs="") if each.backs else each for each in room.people)
    return replace(room, people=people, seals=(), game=None, revision=0)
