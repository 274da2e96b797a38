"""The API's JSON Schemas. Answers are described from their types, and requests from the rules."""

from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from ...engine.moves import MOVE_NAMES
from ...engine.players import LEVELS, MAX_NAME_CODE_POINTS, MAX_NAME_LENGTH, MAX_SEATS
from ...engine.record import Record
from ...engine.rules import CHOICES, PRESETS
from ...engine.state import State

Json = dict[str, Any]

_PLAIN = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}
_STATE_KEYS = {
    "version": "The number of entries in the log. A move names the version that it answers.",
    "stage": "calls, deal, race, trips, pyramid, rows, tiebreak, bus or over.",
    "turn": "The seat whose entry comes next. Null if anyone may flip, and when over.",
    "players": "By seat. A card is written like 9H or 10C, and is null where it is hidden.",
    "moves": "Every legal move but join and leave. A call has its odds, as wins and of.",
    "computers": "Each seat's level, or null for a person.",
    "set": "The cards of the set in play.",
    "deck": "How many cards are left.",
    "pyramid": "Its turned cards, and the values of all its cards, in the order of turning.",
    "rows": "The same for the two rows, where take and give cards alternate.",
    "co_driver": "The seat that the rider invited.",
    "stops_left": "In the gauntlet, how many cards are still to flip.",
    "verdict": "What came of the last move, if it answered a question.",
    "owed": "What a give would hand out now.",
    "claims": "The claims that wait for an answer.",
    "pot": "In Hop Off, what bank would score now.",
}


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def schemas() -> dict[str, Json]:
    named: dict[str, Json] = {}
    for answer in (State, Record):
        _schema_of(answer, named)
    for key, description in _STATE_KEYS.items():
        named["State"]["properties"][key]["description"] = description
    return named | {
        "NewGame": _new_game(),
        "CreatedGame": _created_game(),
        "Move": _move(),
        "Problem": _problem(),
    }


def _schema_of(kind: Any, named: dict[str, Json]) -> Json:
    """Each TypedDict on the way is added to `named`, and referred to."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        name, fields = kind.__name__.removesuffix("Json"), get_type_hints(kind).items()
        properties = {key: _schema_of(field, named) for key, field in fields}
        named[name] = _object(properties, *(k for k in properties if k in kind.__required_keys__))
        return ref(name)
    if origin in (Union, UnionType):
        return {"anyOf": [_schema_of(part, named) for part in parts]}
    if origin is Literal:
        return _one_of(*parts)
    if origin is list:
        return {"type": "array", "items": _schema_of(parts[0], named)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema_of(parts[1], named)}
    return {"type": _PLAIN[kind]}


def _new_game() -> Json:
    rules = _object({name: _one_of(*values) for name, values in CHOICES.items()})
    return _object(
        {
            "game": _one_of(*PRESETS) | {"default": "party"},
            "rules": rules
            | {
                "description": "House rules that differ from the preset. No game has all of them.",
                "additionalProperties": False,
            },
            "players": {
                "type": "array",
                "description": "By seat. At least one is a person, who has no cpu.",
                "items": _object(_player()),
                "minItems": 1,
                "maxItems": MAX_SEATS,
            },
        },
        "players",
    )


def _created_game() -> Json:
    properties = {
        "id": {"type": "string", "description": "Whoever knows it can watch."},
        "token": {"type": "string", "description": "Plays and sees every person's seat."},
        "seat_tokens": {
            "type": "array",
            "description": "Each plays and sees only its own seat. Null for a computer.",
            "items": {"type": ["string", "null"]},
        },
        "state": ref("State"),
    }
    return _object(properties, *properties)


def _move() -> Json:
    seat = {"type": "integer", "minimum": 0, "maximum": MAX_SEATS - 1}
    properties = {
        "move": _one_of(*MOVE_NAMES),
        "version": {"type": "integer", "minimum": 0, "description": "Of the state it answers."},
        "to": seat | {"description": "For give and invite: to whom."},
        "amount": {"type": "integer", "minimum": 1, "description": "For give: a part of owed."},
        "seat": seat | {"description": "For leave: who leaves."},
    }
    description = "A log entry without its card, which the dealer draws. A join has name and cpu."
    return _object(properties | _player(), "move", "version") | {"description": description}


def _problem() -> Json:
    text = {"type": "string"}
    properties = {"type": text, "title": text, "status": {"type": "integer"}, "detail": text}
    return _object(properties, *properties) | {"description": "An RFC 9457 problem document."}


def _player() -> dict[str, Json]:
    name = {
        "type": "string",
        "maxLength": MAX_NAME_CODE_POINTS,
        "description": f"At most {MAX_NAME_LENGTH} characters as a reader counts them.",
    }
    return {"name": name, "cpu": _one_of(*LEVELS)}


def _one_of(*values: object) -> Json:
    types = list(dict.fromkeys(_PLAIN[type(value)] for value in values))
    return {"type": types if types[1:] else types[0], "enum": list(values)}


def _object(properties: dict[str, Any], *required: str) -> Json:
    return {"type": "object", "properties": properties, "required": list(required)}
