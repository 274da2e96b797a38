"""The one door through which a room changes, for forms, the HTTP API and the server alike."""

from collections.abc import Callable

from .model import Room
from .people import hosting, roster, seat_requests, sips
from .play import clock

Command = Callable[[Room], Room]


def carry_out(room: Room, command: Command, now: float) -> Room:
    """Run a command, and then whatever follows from any change, so that no command has to.

    The result is `room` itself if nothing changed, which means that there is nothing to save.
    """
    after = command(room)
    if after is room:
        return room
    after = seat_requests.without_lapsed(after)
    after = roster.without_passers_by(after)
    after = hosting.with_new_host_told(room, after)
    after = sips.with_earlier_limits(room, after)
    return clock.kept_in_step(room, after, now)
