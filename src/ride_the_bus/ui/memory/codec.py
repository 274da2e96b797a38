"""Turning remembered values into short text and back. The text comes from a browser: trust none.

cattrs reads a value by its type. To say more than the type does, annotate it with a function that
returns the value to keep or raises ValueError, as in `Annotated[str, clean_name]`.

A dataclass is stored by its fields' names, so a field can be added with no migration, and a damaged
field falls back to its default alone. A NamedTuple is stored as a list, which is shorter, but a
change to its fields needs a step in migrations.py.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from cattrs import Converter

from ...engine.players import Player, clean_name, parse_level
from ...engine.rules import Rules, RuleValue, make_rules

T = TypeVar("T")

DAMAGE = (ValueError, TypeError, LookupError, AttributeError)
"""What reading a value of the wrong shape can raise."""

_MAX_UNPACKED_BYTES = 64_000

converter = Converter(omit_if_default=True, detailed_validation=False)


def pack(data: object) -> str:
    """JSON, compressed, in the characters that both a cookie and an address allow."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def unpack(text: str) -> dict[str, Any]:
    """Raises ValueError if the text is cut short, altered, or too large once it is unpacked."""
    unzipper = zlib.decompressobj()
    try:
        data = json.loads(unzipper.decompress(urlsafe_b64decode(text + "=="), _MAX_UNPACKED_BYTES))
    except (zlib.error, RecursionError) as error:
        raise ValueError("The text is damaged.") from error
    if not unzipper.eof or not isinstance(data, dict):
        raise ValueError("The text is incomplete.")
    return data


def only_if(is_valid: Callable[[Any], object]) -> Callable[[T], T]:
    """For `Annotated`: keeps a value that passes the test, and refuses any other."""

    def check(value: T) -> T:
        if not is_valid(value):
            raise ValueError(value)
        return value

    return check


def _read_exactly(value: object, kind: type) -> object:
    """Refuse a value of another type. By default cattrs converts, and reads "no" as True."""
    if type(value) is not kind:
        raise TypeError(value)
    if isinstance(value, str):
        value.encode()  # JSON can hold half a surrogate pair, which could not be written again.
    return value


def _is_annotated(kind: Any) -> bool:
    return get_origin(kind) is Annotated


def _annotated_reader(annotated: Any) -> Callable[[Any, Any], Any]:
    kind, check = get_args(annotated)
    return lambda value, _: check(converter.structure(value, kind))


def _dataclass_reader(kind: Any) -> Callable[[Any, Any], Any]:
    types = get_type_hints(kind, include_extras=True)

    def read(data: Any, _: Any) -> Any:
        undamaged = {}
        for name in types.keys() & data.keys():
            with suppress(*DAMAGE):
                undamaged[name] = converter.structure(data[name], types[name])
        return kind(**undamaged)

    return read


for _kind in (str, int, bool):
    converter.register_structure_hook(_kind, _read_exactly)
converter.register_structure_hook_factory(_is_annotated, _annotated_reader)
converter.register_structure_hook_factory(is_dataclass, _dataclass_reader)
# A rule's value is checked by `make_rules`, which knows the rule.
converter.register_structure_hook_func(lambda t: t == RuleValue, lambda value, _: value)
converter.register_unstructure_hook(Rules, lambda rules: [rules.game, rules.overrides()])
converter.register_structure_hook(Rules, lambda pair, _: make_rules(*pair))
# Only a player's name and level are remembered, and not their hand or score.
converter.register_unstructure_hook(Player, lambda player: [player.name, player.cpu])
converter.register_structure_hook(
    Player, lambda pair, _: Player(clean_name(pair[0]), parse_level(pair[1]))
)
