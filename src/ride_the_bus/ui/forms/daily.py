"""Starting or resuming a daily ride."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

from ...engine.daily import read_day
from ...engine.errors import BadInput, translatable
from ...engine.game import daily_ride
from ...engine.players import Player
from ...rooms.model import Room
from ...rooms.play import dealing
from ..links import room_path
from ..memory import daily
from ..memory.cookie import MAX_UTC_OFFSET, Memory, read_memory
from ..request import Accepted, Request
from ..viewer import Viewer
from ..words.default_names import named
from .fields import number, unreadable


def room_to_load(request: Request) -> str:
    """The id of the one daily room that this request may lead back to, or nothing."""
    memory = read_memory(request.memory)
    with suppress(BadInput):  # The form reports a bad time zone when it is submitted.
        memory = _in_its_time_zone(memory, request.fields)
    if day := daily.unfinished_day(memory):
        return memory.daily.rooms[day]
    if "day" in request.fields:
        return memory.daily.practice_room
    return memory.daily.rooms.get(str(daily.today(memory, request.now)), "")


def submit_daily(viewer: Viewer, rng: Random) -> Accepted:
    """With no `day` this is today's ride, or its ticket. With one, that day is practised."""
    memory, room = _in_its_time_zone(viewer.memory, viewer.fields), viewer.resumable
    if room and daily.is_under_way(memory, room):
        return viewer.accepted(room_path(room), memory=memory)
    if lost := daily.unfinished_day(memory):
        # Its room has expired, so that ride can no longer be finished.
        rooms = {day: kept for day, kept in memory.daily.rooms.items() if day != lost}
        memory = daily.with_daily(memory, rooms=rooms)
    viewer = viewer.remembering(memory)
    if "day" in viewer.fields:
        return _practise(viewer, read_day(viewer.fields["day"]), rng)
    return _ride_today(viewer, rng)


def _ride_today(viewer: Viewer, rng: Random) -> Accepted:
    memory, room = viewer.memory, viewer.resumable
    today = str(daily.today(memory, viewer.request.now))
    if today not in memory.daily.rides:
        room = _dealt(viewer, today, rng)
        return viewer.accepted(room_path(room), room, daily.with_start(memory, room, today))
    if room and room.game and room.game.day == today:
        return viewer.accepted(room_path(room))
    # It was ridden on another phone, or its room has expired. The calendar has what is left of it.
    return viewer.accepted("/daily")


def _practise(viewer: Viewer, day: str, rng: Random) -> Accepted:
    """Start or resume a practice ride. It must not show cards of a ride that is yet to count."""
    memory, room = viewer.memory, viewer.resumable
    today = str(daily.today(memory, viewer.request.now))
    if day not in memory.daily.rides:
        if day > today:
            raise BadInput(translatable("That day has not come yet."))
        if day == today:
            raise BadInput(translatable("That is today. Take today's ride before you practise it."))
    if room and room.game and room.game.day == day and room.in_play:
        return viewer.accepted(room_path(room))
    room = _dealt(viewer, day, rng)
    memory = daily.with_daily(memory, practice_room=room.id, practice_day=day)
    return viewer.accepted(room_path(room), room, memory)


def _dealt(viewer: Viewer, day: str, rng: Random) -> Room:
    game = daily_ride(day, named(Player(viewer.memory.own_name), 0).name)
    return dealing.open_on_one_phone(game, viewer.device, rng)


def _in_its_time_zone(memory: Memory, fields: Mapping[str, str]) -> Memory:
    if not fields.get("offset"):
        return memory
    offset = number(fields, "offset")
    if abs(offset) > MAX_UTC_OFFSET:
        raise unreadable("offset", fields["offset"])
    return daily.with_daily(memory, utc_offset=offset)
