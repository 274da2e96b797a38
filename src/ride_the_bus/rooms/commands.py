"""Runs every change to a room, whether it comes from a form, the HTTP API or the server."""

from collections.abc import Callable

from .model import Room
from .people import hosting, roster, seat_requests, sips
from .play import clock

Command = Callable[[Room], Room]


def carry_out(room: Room, command: Command, now: float) -> Room:
    """Run a command, then do the housekeeping that any change may call for.

    The result is `room` itself if nothing changed, which means that there is nothing to save.
    """
    after = command(room)
    if after is room:
        return room
    after = seat_requests.without_lapsed(after)
    after = seat_requests.without_old_news(after)
    after = roster.without_unneeded_people(after)
    after = hosting.with_new_host_told(room, after)
    after = sips.with_earlier_limits(room, after)
    return clock.started_or_stopped(room, after, now)
