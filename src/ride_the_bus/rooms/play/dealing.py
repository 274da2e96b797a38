"""Opening a room, and dealing its games."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ...engine.errors import IllegalMove, translatable
from ...engine.game import Game, new_game
from ...engine.moves import FLIP
from ...engine.play import apply
from ...engine.players import Player
from ...engine.rules import Rules
from ...engine.view import open_view
from ..codes import new_code, new_id
from ..errors import HandsWouldShow
from ..evening import standings
from ..model import (
    Evening,
    Lobby,
    Moment,
    OnePhone,
    PersonId,
    Playing,
    Podium,
    Room,
    RoomSettings,
    Shared,
)
from ..people import hosting, roster
from .showdown import showdown


def open_on_one_phone(game: Game, device: str, rng: Random) -> Room:
    """A room for a game that has just been dealt, with every person on one device."""
    room = _seat_everyone(game.rules, game.players, device, rng)
    return replace(room, phase=Playing(game, tuple(each.id for each in room.people)), number=1)


def open_lobby(rules: Rules, players: Sequence[Player], device: str, rng: Random) -> Room:
    return invite_phones(_seat_everyone(rules, players, device, rng), device, rng)


def open_on_television(rules: Rules, device: str, rng: Random) -> Room:
    """An empty lobby. The first person to join owns it, so that it outlasts the television."""
    return Room(new_id(rng), Shared(new_code(rng), screens=(device,)), RoomSettings(rules))


def invite_phones(room: Room, device: str, rng: Random) -> Room:
    """Give the room a join code. The store refuses one that is taken, and the caller retries."""
    room.require_host(device)
    if room.shared:
        return room
    return hosting.with_an_owner(replace(room, access=Shared(new_code(rng))))


def deal(room: Room, device: str, moment: Moment, rng: Random) -> Room:
    """Deal the line-up into a new game, from the lobby or as Play again.

    Hands that are dealt with no questions are dealt here, so that nobody has to tap for them.
    """
    room = to_lobby(room, device, moment)
    if room.tour and len(room.line_up) < 2:
        raise IllegalMove(translatable("A tour needs two players."))
    game = new_game(room.rules, [person.player for person in room.line_up])
    if room.rules.hands == "hidden" and room.has_shared_phone:
        raise HandsWouldShow(
            translatable(
                "Hidden hands need a phone for each person, or you would see each other's cards."
            )
        )
    while game.stage.plays_itself:
        game = apply(game, FLIP, rng.choice)
    seats = tuple(person.id for person in room.line_up)
    playing = Playing(game, seats, name=room.variant.name)
    return replace(room, phase=playing, number=room.number + 1)


def to_lobby(room: Room, device: str, moment: Moment) -> Room:
    """Put the game away. One that was not played to its end counts for nothing.

    After a tour's last stop this leads to the podium instead.
    """
    room.require_host(device)
    room.require_moment(moment)
    if isinstance(room.phase, Lobby):
        return room
    for person in room.present:
        if person.is_covered:
            room = hosting.hand_back(room, device, person.id)
    game = room.game
    lobby = Lobby(showdown(open_view(game)) if game and game.hides_hands else ())
    after = replace(room, phase=lobby, evening=standings.with_game_put_away(room))
    return on_podium_if_played(after) if room.tour and not after.tour else after


def on_podium_if_played(room: Room) -> Room:
    """An evening with no finished game has no podium, and stays in the lobby."""
    return replace(room, phase=Podium()) if standings.can_end(room) else room


def end_evening(room: Room, device: str, moment: Moment) -> Room:
    lobby = to_lobby(room, device, moment)
    if not standings.can_end(room):
        raise IllegalMove(translatable("A podium needs two players and a finished game."))
    return replace(lobby, phase=Podium(), evening=replace(lobby.evening, tour=None))


def new_evening(room: Room, device: str, moment: Moment) -> Room:
    lobby = to_lobby(room, device, moment)
    return replace(lobby, phase=Lobby() if lobby.shows_podium else lobby.phase, evening=Evening())


def set_rules(room: Room, device: str, rules: Rules, name: str = "") -> Room:
    """Set the rules of the next deal. A game in play keeps the rules and name that it has."""
    room.require_host(device)
    if (rules, name) == room.settings.variant:
        return room
    return replace(room, settings=replace(room.settings, rules=rules, name=name))


def set_at_once(room: Room, device: str, at_once: bool | None) -> Room:
    room.require_host(device)
    return replace(room, settings=replace(room.settings, at_once=at_once))


def seat_first(room: Room, device: str, person_id: PersonId) -> Room:
    """Rotate the seating order so that this person starts the next game."""
    room.require_host(device)
    at = room.people.index(room.person(person_id))
    return replace(room, people=room.people[at:] + room.people[:at])


def shuffle_seats(room: Room, device: str, rng: Random) -> Room:
    room.require_host(device)
    return replace(room, people=tuple(rng.sample(room.people, len(room.people))))


def _seat_everyone(rules: Rules, players: Sequence[Player], device: str, rng: Random) -> Room:
    room = Room(new_id(rng), OnePhone(device), RoomSettings(rules))
    for player in players:
        room = roster.with_newcomer(room, device, player)
    return room
