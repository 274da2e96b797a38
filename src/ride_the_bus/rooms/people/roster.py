"""Adding, removing and renaming people and computers, which can happen at any time."""

from dataclasses import replace

from ...engine.deck import no_draw
from ...engine.errors import BadInput, IllegalMove, translatable
from ...engine.moves import Move
from ...engine.play import apply
from ...engine.players import MAX_SEATS, Player, clean_name, seated
from ..errors import NotYours, PhoneIsFull
from ..model import Computer, Left, Moment, Person, PersonId, Phone, Room
from ..play.moves import after_move
from . import faces, hosting, notices

PHONE_SEATS = 8

# How many people with no standing are remembered because they are barred or sit out.
_ABSENT_KEPT = 2 * MAX_SEATS


def require_place_on_phone(players: int) -> None:
    if players > PHONE_SEATS:
        raise PhoneIsFull(translatable("One phone seats {limit} players."), limit=PHONE_SEATS)


def require_free_place(room: Room) -> None:
    if room.shared is None:
        require_place_on_phone(len(room.line_up) + 1)
    elif len(room.present) >= MAX_SEATS:
        raise IllegalMove(translatable("All {limit} seats are taken."), limit=MAX_SEATS)


def add_player(room: Room, device: str, player: Player, face: str = "") -> Room:
    """Seat a newcomer now if the game allows it. Otherwise they are dealt into the next one."""
    _require_may_add(room, device, is_computer=player.cpu is not None)
    room = with_newcomer(room, device, seated(player, len(room.present)), face)
    return deal_in(room, room.people[-1].id)


def with_newcomer(room: Room, device: str, player: Player, face: str = "") -> Room:
    """The room with a new person at the end of its list, who has no seat in the game yet."""
    control = Computer(player.cpu) if player.cpu else Phone(device)
    return arrived(room, Person(room.arrivals, player.name, control, face))


def may_come_back(room: Room, device: str, person: Person) -> bool:
    """Whether this device can bring back someone who left, with nobody's approval."""
    is_absent = person not in room.line_up and person is not room.owner and not person.is_barred
    if person.is_computer or room.shared is None:
        return is_absent and room.is_host(device)
    return is_absent and not room.is_barred(device) and (not room.locked or room.is_host(device))


def come_back(room: Room, device: str, person_id: PersonId) -> Room:
    """Someone who left returns on this device, to the standing that they had."""
    person = room.person(person_id)
    if not may_come_back(room, device, person):
        raise NotYours(translatable("Only the host can do that."))
    require_free_place(room)
    return deal_in(returned(room, device, person), person_id)


def returned(room: Room, device: str, person: Person) -> Room:
    control = Computer(person.cpu) if person.is_computer and person.cpu else Phone(device)
    return arrived(room, replace(person, control=control, sits_out=False))


def arrived(room: Room, person: Person) -> Room:
    """Put someone at the end of the list, as the newest arrival."""
    others = tuple(other for other in room.people if other.id != person.id)
    person = faces.with_face(replace(person, arrival=room.arrivals), room)
    room = replace(room, people=(*others, person), arrivals=room.arrivals + 1)
    if person.device:
        room = notices.withdraw_refusals(room, person.device)
    return hosting.with_an_owner(room)


def deal_in(room: Room, person_id: PersonId) -> Room:
    """Give a person a seat in the game in play, if its rules allow that now."""
    person, playing = room.person(person_id), room.playing
    if not playing or not playing.game.takes_newcomers or len(playing.seats) >= MAX_SEATS:
        return room
    shares_phone = len(room.people_on(person.device)) > 1
    if room.seat_of(person) is not None or (playing.game.hides_hands and shares_phone):
        return room
    return _join_game(room, person)


def remove_player(room: Room, device: str, person_id: PersonId) -> Room:
    """Leave, or send someone away. A stand-in cannot remove the owner, only sit them out."""
    person = room.person(person_id)
    room.require_self_or_host(person, device)
    if person not in room.present:
        return room
    is_owner = person is room.owner
    if is_owner and device == person.device:
        hosting.require_may_give_room_away(room, device)
    seat = room.seat_of(person) if room.in_play else None
    if seat is not None:
        room = after_move(room, apply(room.require_playing().game, Move("leave", seat), no_draw))
    if is_owner and not hosting.may_give_room_away(room, device):
        return room.with_person(replace(person, sits_out=True))
    return dismissed(room, device, person)


def dismissed(room: Room, device: str, person: Person) -> Room:
    """The room after `device` has removed this person.

    If they were the last on their phone and someone else removed them, that phone is barred.
    """
    if person.device is None:
        assert isinstance(person.control, Computer)
        left = Left(person.control)
    else:
        is_last = room.people_on(person.device) == (person,)
        left = Left(Phone(person.device), is_barred=is_last and person.device != device)
        room = notices.notify(room, "removed", person.device) if left.is_barred else room
    return hosting.with_an_owner(room.with_person(replace(person, control=left, sits_out=False)))


def rename_player(room: Room, device: str, person_id: PersonId, typed: str) -> Room:
    person = room.person(person_id)
    room.require_self_or_host(person, device)
    name = clean_name(typed)
    if not name:
        raise BadInput(translatable("A name cannot be blank."))
    if name == person.name:
        return room
    if playing := room.playing:
        game = playing.game
        for seat, sitting in enumerate(playing.seats):
            game = game.renamed(seat, name) if sitting == person_id else game
        room = replace(room, phase=replace(playing, game=game))
    return room.with_person(replace(person, name=name))


def change_seats(room: Room, device: str, moment: Moment, move: Move) -> Room:
    """Play a `join` or `leave` move from the HTTP API, if the rules allow it now."""
    room.require_host(device)
    room.require_moment(moment)
    game = apply(room.require_playing().game, move, no_draw)
    if move.seat is not None:
        return remove_player(room, device, room.seats[move.seat])
    room = with_newcomer(room, device, game.players[-1])
    return _join_game(room, room.people[-1])


def without_unneeded_people(room: Room) -> Room:
    """Forget people who have left and to whom nothing refers, so that the room stays small.

    Anyone with a standing is kept, and so are the most recent who are barred or sit out.
    """
    if len(room.present) == len(room.people):
        return room
    needed = {*room.seats, *room.evening.totals, *(person.id for person in room.present)}
    needed |= {handover.person for handover in room.shared.handovers} if room.shared else set()
    absent = [each for each in room.people if each.is_barred or each.sits_out]
    spare = sorted((each for each in absent if each.id not in needed), key=lambda p: p.arrival)
    needed |= {person.id for person in spare[-_ABSENT_KEPT:]}
    return replace(room, people=tuple(person for person in room.people if person.id in needed))


def _require_may_add(room: Room, device: str, *, is_computer: bool) -> None:
    if is_computer or room.shared is None:
        room.require_host(device)
    if room.is_barred(device):
        raise NotYours(translatable("The host has removed you from this room."))
    if room.locked and not room.is_host(device):
        raise NotYours(translatable("The host has locked this room."))
    require_free_place(room)


def _join_game(room: Room, person: Person) -> Room:
    playing = room.require_playing()
    game = apply(playing.game, Move("join", newcomer=person.player), no_draw)
    return after_move(
        replace(room, phase=replace(playing, seats=(*playing.seats, person.id))), game
    )
