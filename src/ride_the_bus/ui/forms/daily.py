"""Starting or resuming a daily ride."""

from dataclasses import replace
from datetime import date
from random import Random

from ...engine.daily import read_day
from ...engine.errors import BadInput, translatable
from ...engine.game import daily_ride
from ...engine.players import Player
from ...rooms.play import dealing
from ..links import room_path
from ..memory import daily
from ..memory.cookie import MAX_UTC_OFFSET
from ..request import Accepted
from ..viewer import Viewer
from ..words.default_names import named
from .fields import number, unreadable


def submit_daily(viewer: Viewer, rng: Random) -> Accepted:
    """With no `day` this is today's ride, or its ticket. With one, that day is ridden again."""
    viewer = _in_its_time_zone(viewer)
    memory, room, now = viewer.memory, viewer.resumable, viewer.request.now
    today, is_practice = daily.today(memory, now), "day" in viewer.fields
    day = date.fromisoformat(read_day(viewer.fields["day"])) if is_practice else today
    if day > today:
        raise BadInput(translatable("That day has not come yet."))
    if room and room.game:
        is_ridden = str(day) in memory.daily_rides and not is_practice
        is_that_ride = room.game.day == str(day) and (room.in_play or is_ridden)
        if is_that_ride or daily.is_under_way(memory, room):
            return viewer.accepted(room_path(room))
    game = daily_ride(str(day), named(Player(memory.own_name), 0).name)
    if room and daily.counts(memory, room) and room.game and room.game.day == str(today):
        # Practice goes elsewhere, so that today's ticket can still be shown and shared.
        practice = dealing.open_table(game, viewer.device, rng)
        return viewer.accepted(room_path(practice), practice)
    if room and not room.code:
        room = dealing.deal_to(room, viewer.device, game)
    else:
        room = dealing.open_table(game, viewer.device, rng)
    return viewer.accepted(room_path(room), room, daily.with_start(memory, room, day, now))


def _in_its_time_zone(viewer: Viewer) -> Viewer:
    if not viewer.fields.get("offset"):
        return viewer
    offset = number(viewer.fields, "offset")
    if abs(offset) > MAX_UTC_OFFSET:
        raise unreadable("offset", viewer.fields["offset"])
    return viewer.remembering(replace(viewer.memory, utc_offset=offset))
