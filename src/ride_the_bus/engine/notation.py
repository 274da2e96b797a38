"""Moves and players as JSON, the way records, the HTTP API and the Python API write them."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict, cast

from .errors import BadInput, quoted
from .game import Game, new_game
from .log import Entry
from .moves import CALLS, MOVE_NAMES, Move
from .players import Level, Player, clean_name, parse_level
from .rules import make_rules


class PlayerJson(TypedDict):
    name: str
    cpu: NotRequired[Level]


class EntryJson(TypedDict):
    move: str
    card: NotRequired[str]
    to: NotRequired[int]
    amount: NotRequired[int]
    seat: NotRequired[int]
    name: NotRequired[str]
    cpu: NotRequired[Level]


MAX_DIGITS = 600
"""Python can be set to refuse to write out any number much longer than this."""
_TOO_LARGE = 10**MAX_DIGITS
_SEAT_KEYS = {"give": "to", "invite": "to", "leave": "seat"}


def as_object(value: object, what: str) -> Mapping[str, object]:
    # A dict is a Mapping too, but far quicker to recognise.
    if not isinstance(value, (dict, Mapping)):
        raise BadInput("{what} must be an object, not {value}.", what=what, value=quoted(value))
    return value


def as_list(value: object, what: str) -> list[object]:
    if not isinstance(value, list | tuple):
        raise BadInput("{what} must be a list, not {value}.", what=what, value=quoted(value))
    return list(value)


def as_integer(value: object, what: str) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise BadInput(
            "{what} must be a whole number, not {value}.", what=what, value=quoted(value)
        )
    if not -_TOO_LARGE < value < _TOO_LARGE:
        raise BadInput("{what} must have at most {limit} digits.", what=what, limit=MAX_DIGITS)
    return value


def read_setup(data: object) -> Game:
    """Deal a game from a record's `game`, `rules` and `players`."""
    setup = as_object(data, "A game")
    overrides = setup.get("rules")
    rules = make_rules(
        setup.get("game", "party"), None if overrides is None else as_object(overrides, '"rules"')
    )
    players = as_list(setup.get("players"), '"players"')
    return new_game(rules, [_read_player(as_object(player, "A player")) for player in players])


def _read_player(data: Mapping[str, object]) -> Player:
    return Player(clean_name(data.get("name", "")), parse_level(data.get("cpu")))


def write_player(player: Player) -> PlayerJson:
    return {"name": player.name, "cpu": player.cpu} if player.cpu else {"name": player.name}


def read_move(data: object) -> Move:
    """The move of a log entry. Its card, if any, is the caller's concern."""
    entry = as_object(data, "A move")
    written = entry.get("move")
    name = written.strip().lower() if isinstance(written, str) else None
    if name in CALLS:
        return CALLS[name]
    if name is None or name not in MOVE_NAMES:
        raise BadInput(
            "{move} is not a move. The moves are: {allowed}.",
            move=quoted(written),
            allowed=", ".join(MOVE_NAMES),
        )
    if name == "join":
        return Move(name, newcomer=_read_player(entry))
    if key := _SEAT_KEYS.get(name):
        move = Move(name, as_integer(entry.get(key), f'The "{key}" of {_a(name)}'))
        if name != "give" or entry.get("amount") is None:
            return move
        return move._replace(amount=as_integer(entry["amount"], 'The "amount" of a give'))
    return Move(name)


def _a(move: str) -> str:
    return f"an {move}" if move == "invite" else f"a {move}"


def read_live_move(data: object) -> Move:
    """A move that is yet to be played, and so must not name a card."""
    if "card" in as_object(data, "A move"):
        raise BadInput('A move cannot choose its "card": the dealer draws it.')
    return read_move(data)


def write_move(move: Move) -> EntryJson:
    if move.newcomer:
        return cast(EntryJson, {"move": move.name, **write_player(move.newcomer)})
    if move.seat is None:
        return {"move": move.name}
    if move.amount is not None:
        return {"move": move.name, "to": move.seat, "amount": move.amount}
    if _SEAT_KEYS[move.name] == "to":
        return {"move": move.name, "to": move.seat}
    return {"move": move.name, "seat": move.seat}


def write_entry(entry: Entry) -> EntryJson:
    written = write_move(entry.move)
    if entry.card:
        written["card"] = str(entry.card)
    return written
