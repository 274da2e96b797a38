"""The HTTP API, for bots and tools."""

import json
import re
from dataclasses import replace
from functools import partial
from random import Random
from time import time

from aiohttp import web

from ...engine.errors import IllegalMove
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.notation import as_integer, as_object, read_live_move, read_setup
from ...engine.record import write_record
from ...engine.state import State, write_state
from ...engine.view import open_view, view_for
from ...rooms import commands
from ...rooms.errors import NotYours
from ...rooms.model import Moment, Room
from ...rooms.people import roster
from ...rooms.play import dealing, turns
from ...ui.request import RoomKey
from ..guards.bodies import read_json
from ..guards.devices import device_of, new_token
from ..guards.gate import Caller, Gate
from ..guards.origins import address_of, require_own_origin
from .openapi import describe_api
from .problems import answer_with_problems
from .responses import respond

_GAME_ID = re.compile(r"([^.]+)(?:\.([1-9][0-9]{0,8}))?")
_NO_GAME = "There is no such game. Idle games are deleted after a time."


def create_api(gate: Gate) -> web.Application:
    api = web.Application(middlewares=[answer_with_problems])
    api.router.add_post("/games", partial(_create, gate))
    api.router.add_get("/games/{id}", partial(_state, gate))
    api.router.add_get("/games/{id}/record", partial(_record, gate))
    api.router.add_post("/games/{id}/moves", partial(_move, gate))
    api.router.add_get("/openapi.json", partial(_description, gate))
    return api


async def _description(gate: Gate, _request: web.Request) -> web.Response:
    return _json(describe_api(gate.settings.prefix))


async def _create(gate: Gate, request: web.Request) -> web.Response:
    game = read_setup(await _posted(gate, request))
    token = new_token()
    caller = Caller(address_of(request, gate.settings), device_of(token))
    room = turns.play_computers(dealing.open_on_one_phone(game, caller.device, gate.rng), gate.rng)
    seat_tokens = [new_token() if person.device else None for person in room.people]
    for person, seat_token in zip(room.people, seat_tokens, strict=True):
        room = room.with_person(replace(person, token_hash=seat_token and device_of(seat_token)))
    room = await gate.save(None, room, caller)
    state = _state_for(caller, room, room.game)
    created = {"id": room.id, "token": token, "seat_tokens": seat_tokens, "state": state}
    return _json(created, 201, location=f"{gate.settings.prefix}/api/v1/games/{room.id}")


async def _state(gate: Gate, request: web.Request) -> web.Response:
    room, game = await _find(gate, request)
    return _json(_state_for(_caller(gate, request), room, game))


async def _record(gate: Gate, request: web.Request) -> web.Response:
    room, game = await _find(gate, request)
    if game is room.game and game.hides_hands:
        raise web.HTTPForbidden(text="The record shows every hand, so it waits for the showdown.")
    return _json(write_record(game))


async def _move(gate: Gate, request: web.Request) -> web.Response:
    posted = await _posted(gate, request)
    key, number = _game_id(request)
    caller = _caller(gate, request)

    async def attempt() -> Room:
        room, game = await _find(gate, request)
        if not caller.device:
            detail = "A move needs the game's token, as Authorization: Bearer TOKEN."
            raise web.HTTPUnauthorized(text=detail, headers={"WWW-Authenticate": "Bearer"})
        seat_holder = next(
            (each for each in room.present if each.token_hash == caller.device), None
        )
        device = (seat_holder and seat_holder.device) or caller.device
        room.require_inside(device)
        move = read_live_move(posted)
        moment = Moment(number, as_integer(as_object(posted, "A move").get("version"), '"version"'))
        if game is not room.game:
            raise IllegalMove("The room has moved on from this game.")
        if seat_holder:
            room.require_moment(moment)
            _require_own_move(room.seat_of(seat_holder), game, move)
        command = partial(_played, device=device, moment=moment, move=move, rng=gate.rng)
        return await gate.save(room, commands.carry_out(room, command, time()), caller)

    room = await gate.registry.with_retries(key, attempt)
    return _json(_state_for(caller, room, room.game))


def _played(room: Room, device: str, moment: Moment, move: Move, rng: Random) -> Room:
    """The room after a program's move, and after every computer's move that follows it."""
    if move.name in ("join", "leave"):
        room = roster.change_seats(room, device, moment, move)
    else:
        room = turns.play(room, device, moment, move, rng)
    return turns.play_computers(room, rng)


def _require_own_move(seat: int | None, game: Game, move: Move) -> None:
    """A seat's token may play its own turn, flip a card for the table, or leave. Nothing else."""
    is_own = move.seat == seat if move.name == "leave" else game.turn in (seat, None)
    if move.newcomer or not is_own:
        raise NotYours("This token plays only its own seat.")


def _state_for(caller: Caller, room: Room, game: Game | None) -> State:
    """The state as this caller may see it. An earlier game of the room hides nothing any more."""
    assert game is not None
    if game is not room.game:
        return write_state(open_view(game))
    # In a shared room, someone who comes back as a player who left may not see that hand.
    seats = game.table.seats if room.shared else range(len(room.seats))
    holders = {
        seat: (room.person_at(seat).device, room.person_at(seat).token_hash) for seat in seats
    }
    own = [seat for seat in seats if caller.device and caller.device in holders[seat]]
    return write_state(view_for(game, own))


async def _find(gate: Gate, request: web.Request) -> tuple[Room, Game]:
    key, number = _game_id(request)
    caller = _caller(gate, request)
    room = await gate.find(key, caller)
    if room and not _may_see(room, caller.device):
        raise web.HTTPForbidden(text="This room is locked, and shows nothing without a seat in it.")
    # A game after `room.number` may have been dealt meanwhile. It must not be loaded, because
    # any game but the room's current one is shown with all its cards.
    if room and number <= room.number:
        current = room.game if number == room.number else None
        if game := current or await gate.registry.store.load_game(room.id, number):
            return room, game
    raise web.HTTPNotFound(text=_NO_GAME)


def _may_see(room: Room, device: str) -> bool:
    return room.may_see(device) or any(each.token_hash == device for each in room.present)


def _game_id(request: web.Request) -> tuple[RoomKey, int]:
    """A room's first game has the room's id, and its third has that id with ".3" after it."""
    match = _GAME_ID.fullmatch(request.match_info["id"])
    if not match:
        raise web.HTTPNotFound(text=_NO_GAME)
    return RoomKey("id", match[1]), int(match[2] or 1)


def _caller(gate: Gate, request: web.Request) -> Caller:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    device = device_of(token.strip() if scheme.lower() == "bearer" else "")
    return Caller(address_of(request, gate.settings), device)


async def _posted(gate: Gate, request: web.Request) -> object:
    require_own_origin(request, gate.settings)
    return await read_json(request)


def _json(value: object, status: int = 200, **headers: str) -> web.Response:
    return respond(json.dumps(value), status, "application/json", headers)
