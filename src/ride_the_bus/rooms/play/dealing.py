"""Opening a room, and dealing its games."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ...engine.errors import IllegalMove, translatable
from ...engine.game import Game, new_game
from ...engine.players import Player
from ...engine.rules import Rules
from ...engine.view import open_view
from ..codes import new_code, new_id
from ..errors import HandsWouldShow
from ..evening import standings
from ..model import Moment, Person, Room
from ..people import faces, roster
from . import back_seat
from .showdown import showdown


def open_table(game: Game, device: str, rng: Random) -> Room:
    """A room for a game that has just been dealt, with every person on one device."""
    room = _seat_everyone(game.rules, game.players, device, rng)
    return replace(room, game=game, seats=tuple(range(len(game.players))), number=1)


def open_lobby(rules: Rules, players: Sequence[Player], device: str, rng: Random) -> Room:
    return invite_phones(_seat_everyone(rules, players, device, rng), device, rng)


def open_on_television(rules: Rules, device: str, rng: Random) -> Room:
    """An empty lobby. The first phone to join is its host, so it outlasts the television."""
    return Room(new_id(rng), rules, host="", owner="", television=device, code=new_code(rng))


def invite_phones(room: Room, device: str, rng: Random) -> Room:
    """Give the room a join code. The store refuses one that is taken, and the caller retries."""
    room.require_host(device)
    return room if room.code else replace(room, code=new_code(rng))


def deal(room: Room, device: str, moment: Moment) -> Room:
    """Deal everyone present into a new game, from the lobby or as Play again."""
    room = to_lobby(room, device, moment)
    game = new_game(room.rules, [person.player for person in room.present])
    seats = tuple(person.id for person in room.present)
    require_own_phones(room)
    return replace(room, game=game, cut_short=(), seats=seats, number=room.number + 1, seen=0)


def require_own_phones(room: Room) -> None:
    devices = [person.device for person in room.present if person.device]
    if room.rules.hands == "hidden" and len(set(devices)) < len(devices):
        raise HandsWouldShow(
            translatable(
                "Hidden hands need a phone for each person, or you would see each other's cards."
            )
        )


def deal_to(room: Room, device: str, game: Game) -> Room:
    """Deal this game on a phone that has played before. Names that return keep their totals."""
    room = roster.reseat(to_lobby(room, device, room.moment), device, game.players)
    room = deal(replace(room, chosen_rules=game.rules, at_once=None), device, room.moment)
    return replace(room, game=game)


def to_lobby(room: Room, device: str, moment: Moment) -> Room:
    """Put the game away. One that was not played to its end counts for nothing."""
    room.require_host(device)
    room.require_moment(moment)
    people = tuple(person._replace(covered=False) for person in standings.people_after_game(room))
    if room.game and room.game.hides_hands:
        room = replace(room, cut_short=showdown(open_view(room.game)))
    played = standings.games_played(room)
    return replace(
        room,
        people=people,
        game=None,
        seats=(),
        seals=(),
        nudged=(),
        earlier_games=played,
        podium=(),
    )


def end_evening(room: Room, device: str, moment: Moment) -> Room:
    """Show the podium. Nothing is cleared, so that the evening can carry on from the lobby."""
    lobby = to_lobby(room, device, moment)
    if not standings.can_end(room):
        raise IllegalMove(translatable("A podium needs two players and a finished game."))
    return replace(lobby, podium=room.podium or tuple(person.id for person in room.present))


def new_evening(room: Room, device: str, moment: Moment) -> Room:
    return back_seat.cleared(standings.cleared(to_lobby(room, device, moment)))


def set_rules(room: Room, device: str, rules: Rules) -> Room:
    _require_lobby(room, device)
    return room if rules == room.chosen_rules else replace(room, chosen_rules=rules)


def set_at_once(room: Room, device: str, at_once: bool | None) -> Room:
    _require_lobby(room, device)
    return replace(room, at_once=at_once)


def seat_first(room: Room, device: str, person_id: int) -> Room:
    """Turn the table so that this person starts. The order round it stays."""
    _require_lobby(room, device)
    at = room.people.index(room.person(person_id))
    return replace(room, people=room.people[at:] + room.people[:at])


def shuffle_seats(room: Room, device: str, rng: Random) -> Room:
    _require_lobby(room, device)
    return replace(room, people=tuple(rng.sample(room.people, len(room.people))))


def _require_lobby(room: Room, device: str) -> None:
    room.require_host(device)
    if room.game:
        raise IllegalMove(translatable("Rules and seats are locked once the cards are dealt."))


def _seat_everyone(rules: Rules, players: Sequence[Player], device: str, rng: Random) -> Room:
    people = faces.with_faces(
        Person(seat, player.name, "" if player.cpu else device, player.cpu)
        for seat, player in enumerate(players)
    )
    return Room(new_id(rng), rules, host=device, owner=device, people=people)
