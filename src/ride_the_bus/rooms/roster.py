"""People and computers coming, going and correcting their names, at any time."""

from dataclasses import replace
from typing import NoReturn

from ..engine.cards import Cards
from ..engine.errors import BadInput, IllegalMove, translatable
from ..engine.moves import Move
from ..engine.play import apply
from ..engine.players import MAX_SEATS, Player, clean_name, seated
from .errors import PhoneIsFull
from .hosting import replace_departed_host
from .room import Member, Moment, Room
from .turns import after_move, current_game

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
    if len(room.present) >= MAX_SEATS:
        raise IllegalMove(translatable("All {limit} seats are taken."), limit=MAX_SEATS)
    player = seated(player, len(room.present))
    if room.game and room.game.takes_newcomers and len(room.seats) < MAX_SEATS:
        room = _join_game(room, device, player)
    else:
        room, _ = _admit(room, device, player)
    return replace_departed_host(room)


def remove_player(room: Room, device: str, member_id: int) -> Room:
    member = room.member(member_id)
    room.require_say_over(member, device)
    seat = room.seat_of(member) if room.in_play else None
    if seat is not None:
        room = _leave_game(room, seat)
    return replace_departed_host(_dismiss(room, member_id))


def rename_player(room: Room, device: str, member_id: int, typed: str) -> Room:
    member = room.member(member_id)
    room.require_say_over(member, device)
    name = clean_name(typed)
    if not name:
        raise BadInput(translatable("A name cannot be blank."))
    game = room.game
    for seat, sitting in enumerate(room.seats):
        if game and sitting == member_id:
            game = game.renamed(seat, name)
    return replace(room.with_member(member._replace(name=name)), game=game)


def change_seats(room: Room, device: str, moment: Moment, move: Move) -> Room:
    """Play a `join` or `leave` exactly as written: where the rules forbid it, it is refused."""
    room.require_host(device)
    room.require_moment(moment)
    if move.newcomer:
        return _join_game(room, device, move.newcomer)
    assert move.seat is not None
    return _dismiss(_leave_game(room, move.seat), room.seats[move.seat])


def namesakes(room: Room, name: str, *, gone: bool) -> list[Member]:
    return [m for m in room.members if m.gone == gone and m.name.casefold() == name.casefold()]


def _join_game(room: Room, device: str, player: Player) -> Room:
    game = apply(current_game(room), Move("join", newcomer=player), _no_draw)
    room, member = _admit(room, device, game.players[-1])
    return after_move(replace(room, seats=(*room.seats, member.id)), game)


def _leave_game(room: Room, seat: int) -> Room:
    return after_move(room, apply(current_game(room), Move("leave", seat), _no_draw))


def _admit(room: Room, device: str, player: Player) -> tuple[Room, Member]:
    """Someone who comes back under their name comes back to their total."""
    new_id = max((member.id for member in room.members), default=-1) + 1
    former = next(iter(namesakes(room, player.name, gone=True)), Member(new_id, "", ""))
    member = Member(
        former.id, player.name, "" if player.cpu else device, player.cpu, former.earlier
    )
    others = [other for other in room.members if other.id != member.id]
    forgettable = [other for other in others if other.gone and other.id not in room.seats]
    if len(forgettable) >= MAX_SEATS:
        others.remove(forgettable[0])
    claims = tuple(claim for claim in room.claims if claim.device != device)
    return replace(room, members=(*others, member), claims=claims), member


def _dismiss(room: Room, member_id: int) -> Room:
    room = room.with_member(room.member(member_id)._replace(gone=True, covered=False, hunch=None))
    return replace(room, claims=tuple(c for c in room.claims if c.member != member_id))


def _no_draw(candidates: Cards) -> NoReturn:
    raise AssertionError("coming and going turns no card")
