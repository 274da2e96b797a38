"""People and computers coming, going and correcting their names, at any time."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine.deck import no_draw
from ...engine.errors import BadInput, IllegalMove, translatable
from ...engine.moves import Move
from ...engine.play import apply
from ...engine.players import MAX_SEATS, Player, clean_name, name_key, seated
from ..errors import PhoneIsFull
from ..model import Moment, Person, Room
from ..play.moves import after_move, current_game
from . import faces, notices
from .hosting import replace_departed_host

PHONE_SEATS = 8


def require_place_on_phone(players: int) -> None:
    if players > PHONE_SEATS:
        raise PhoneIsFull(translatable("One phone seats {limit} players."), limit=PHONE_SEATS)


def add_player(room: Room, device: str, player: Player) -> Room:
    """Seat a newcomer now if the game allows it; otherwise they are dealt into the next one."""
    if player.cpu or not room.code:
        room.require_host(device)
    room.require_unlocked(device)
    if not room.code:
        require_place_on_phone(len(room.present) + 1)
    kept_for_owner = sum(room.person(place).gone for place in room.owner_places)
    if len(room.present) + kept_for_owner >= MAX_SEATS:
        raise IllegalMove(translatable("All {limit} seats are taken."), limit=MAX_SEATS)
    room, person = _admit(room, device, seated(player, len(room.present)))
    return replace_departed_host(deal_in(room, person.id))


def deal_in(room: Room, person_id: int) -> Room:
    """Give a person a seat in the game in play, if its rules allow that now."""
    if not room.game or not room.game.takes_newcomers or len(room.seats) >= MAX_SEATS:
        return room
    device = room.person(person_id).device
    if room.game.hides_hands and device and len(room.people_on(device)) > 1:
        return room
    game = apply(room.game, Move("join", newcomer=room.person(person_id).player), no_draw)
    return after_move(replace(room, seats=(*room.seats, person_id)), game)


def reseat(room: Room, device: str, players: Sequence[Player]) -> Room:
    """A one-phone lobby with exactly these players, in this order."""
    before = list(room.present)
    room = replace(room, people=tuple(person._replace(gone=True) for person in room.people))
    for player in players:
        known = next((person for person in before if person.player == player), None)
        room, person = _admit(room, device, player, known)
        before = [other for other in before if other.id != person.id]
    return room


def remove_player(room: Room, device: str, person_id: int) -> Room:
    person = room.person(person_id)
    room.require_say_over(person, device)
    seat = room.seat_of(person) if room.in_play else None
    if seat is not None:
        room = _leave_game(room, seat)
    room = _dismiss(room, person_id)
    if device == room.television:
        # Unlike a stand-in, it can send even an absent owner away for good.
        room = replace(room, owner_places=tuple(p for p in room.owner_places if p != person_id))
    if person.device != device and not room.people_on(person.device):
        room = notices.notify(room, "removed", person.device)
    return replace_departed_host(room)


def rename_player(room: Room, device: str, person_id: int, typed: str) -> Room:
    person = room.person(person_id)
    room.require_say_over(person, device)
    name = clean_name(typed)
    if not name:
        raise BadInput(translatable("A name cannot be blank."))
    game = room.game
    for seat, sitting in enumerate(room.seats):
        if game and sitting == person_id:
            game = game.renamed(seat, name)
    return replace(room.with_person(person._replace(name=name)), game=game)


def change_seats(room: Room, device: str, moment: Moment, move: Move) -> Room:
    """Play a `join` or `leave` exactly as written: where the rules forbid it, it is refused."""
    room.require_host(device)
    room.require_moment(moment)
    if move.newcomer:
        game = apply(current_game(room), move, no_draw)
        room, person = _admit(room, device, game.players[-1])
        return after_move(replace(room, seats=(*room.seats, person.id)), game)
    assert move.seat is not None
    return _dismiss(_leave_game(room, move.seat), room.seats[move.seat])


def namesakes(room: Room, name: str, *, gone: bool) -> list[Person]:
    """The people, not computers, who go by this name."""
    key = name_key(name)
    return [m for m in room.people if m.device and m.gone == gone and name_key(m.name) == key]


def _leave_game(room: Room, seat: int) -> Room:
    return after_move(room, apply(current_game(room), Move("leave", seat), no_draw))


def _former_self(room: Room, device: str, player: Player) -> Person | None:
    """A person who left is known again by their name, or else by their own phone."""
    if player.cpu:
        return None
    has_own_phone = room.code and not room.people_on(device)
    by_phone = [person for person in room.people if has_own_phone and person.device == device]
    return next(iter(namesakes(room, player.name, gone=True) + by_phone), None)


def _admit(
    room: Room, device: str, player: Player, known: Person | None = None
) -> tuple[Room, Person]:
    """Someone who comes back comes back to their totals."""
    new_id = max((person.id for person in room.people), default=-1) + 1
    person = (known or _former_self(room, device, player) or Person(new_id, "", ""))._replace(
        name=player.name, device="" if player.cpu else device, cpu=player.cpu, gone=False
    )
    others = [other for other in room.people if other.id != person.id]
    person = faces.with_face(person, others)
    needed = (*room.seats, *room.owner_places)
    forgettable = [other for other in others if other.gone and other.id not in needed]
    room = notices.withdraw(room, "declined", "moved", "removed", device=device)
    if len(forgettable) >= MAX_SEATS:
        others.remove(forgettable[0])
    claims = tuple(claim for claim in room.claims if claim.device != device)
    return replace(room, people=(*others, person), claims=claims), person


def _dismiss(room: Room, person_id: int) -> Room:
    room = room.with_person(room.person(person_id)._replace(gone=True, covered=False, backs=""))
    return replace(room, claims=tuple(c for c in room.claims if c.member != person_id))
