"""Starting a tour, going from stop to stop, and ending it.

Between two stops the room is in its lobby, which is drawn as the map. `dealing` deals a stop like
any other game, and moves the tour on when it puts that game away.
"""

from dataclasses import replace
from math import inf
from random import Random

from ...analysis.game_estimate import GameEstimate, estimate_game
from ...engine.errors import BadInput, translatable
from ..errors import Stale
from ..model import Evening, Lobby, Moment, Room, Tour
from ..model.tour import LENGTHS
from ..play import dealing


def start(room: Room, device: str, moment: Moment, length: int, rng: Random) -> Room:
    """Start a new evening, and deal its first stop."""
    room = leave(room, device, moment)
    if length not in LENGTHS:
        raise BadInput(translatable("A tour has 3, 5 or 7 stops."))
    room = replace(room, evening=Evening(tour=Tour(length, room.settings.rules)))
    return dealing.deal(room, device, room.moment, rng)


def ride_on(room: Room, device: str, moment: Moment, number: int, rng: Random) -> Room:
    """Deal the next stop, which has this number."""
    _require_next_stop(room, device, moment, number)
    return dealing.deal(room, device, moment, rng)


def skip(room: Room, device: str, moment: Moment, number: int) -> Room:
    tour = _require_next_stop(room, device, moment, number).after("skipped")
    if tour is None:
        return end(room, device, moment)
    return replace(room, phase=Lobby(), evening=replace(room.evening, tour=tour))


def end(room: Room, device: str, moment: Moment) -> Room:
    """The stops that were played still count, and lead to the podium."""
    if room.tour is None:
        raise Stale("No tour is under way.")
    return dealing.on_podium_if_played(leave(room, device, moment))


def leave(room: Room, device: str, moment: Moment) -> Room:
    """Abandon the tour, if there is one, to play something else. The standings are kept."""
    room = dealing.to_lobby(room, device, moment)
    return replace(room, evening=replace(room.evening, tour=None))


def estimate(room: Room, length: int) -> GameEstimate:
    """The time and sips of a tour that this room would start now, for at least two players."""
    tour, players = Tour(length, room.settings.rules), max(2, len(room.line_up))
    games = [estimate_game(room.rules_at(tour, stop), players) for stop in tour.stops]
    cap = inf if room.settings.sip_cap is None else room.settings.sip_cap
    sips = sum(min(game.sips, cap) for game in games)
    return GameEstimate(sum(game.minutes for game in games), sips)


def _require_next_stop(room: Room, device: str, moment: Moment, number: int) -> Tour:
    """Check that the host is answering for the stop that the tour is waiting at.

    Skipping a stop does not change the room's moment, so a request also gives the stop's number.
    """
    room.require_host(device)
    room.require_moment(moment)
    if room.tour is None or room.game or room.tour.number != number:
        raise Stale("The tour is not waiting at that stop.")
    return room.tour
