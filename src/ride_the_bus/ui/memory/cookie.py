"""What a browser remembers for us: one small, versioned, untrusted value."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from ...engine.daily import read_day
from ...engine.players import Player, clean_name, parse_level
from ...engine.rules import PRESETS, Rules, RuleValue, make_rules
from ...rooms.codes import is_id
from ...rooms.people.faces import FACES
from ...rooms.people.roster import PHONE_SEATS
from ...rooms.people.sips import CAPS, FOR_POINTS

_FORMAT = "1."
_MAX_LENGTH = 3600  # A cookie holds 4,096 bytes, name and attributes included.
MAX_UTC_OFFSET = 15 * 60
_MAX_UNPACKED = 32_000


class Settings(NamedTuple):
    sound: bool = False
    vibration: bool = True
    awake: bool = True
    four_colours: bool = False
    shortcuts: bool = True

    @property
    def extras(self) -> str:
        """The names of those that are on, for the script."""
        return " ".join(name for name, is_on in zip(self._fields, self, strict=True) if is_on)


class Best(NamedTuple):
    """The fewest crashes in a solo escape, and which ride that was."""

    crashes: int
    ride: str


class DailyRide(NamedTuple):
    """The ride that counts for a day. It has no score until it is finished."""

    ride: str
    score: int | None = None


class Streak(NamedTuple):
    last_day: str = ""
    days: int = 0


@dataclass(frozen=True, slots=True)
class Memory:
    game: str = "party"
    count: int = 3
    players: tuple[Player, ...] = ()
    first: str = "0"
    """The seat that starts the next deal, or "shuffle"."""
    room_name: str = ""
    face: str = ""
    """This browser's own face, in rooms."""
    faces: Mapping[str, str] = field(default_factory=dict)
    """The faces of those who play on this phone together."""
    against_computer: bool = True
    rival: Player = field(default=Player("", "normal"))
    house_rules: Mapping[str, Mapping[str, RuleValue]] = field(default_factory=dict)
    sip_limits: Mapping[str, int] = field(default_factory=dict)
    sip_cap: int | None = None
    bests: Mapping[str, Best] = field(default_factory=dict)
    resume: str = ""
    set_aside: str = ""
    """What there was to resume before that room, and will be again on leaving it."""
    daily_room: str = ""
    """Daily rides have a room of their own, so that they bury no other game."""
    daily_rides: Mapping[str, DailyRide] = field(default_factory=dict)
    streak: Streak = field(default=Streak())
    utc_offset: int = 0
    """Minutes ahead of UTC, as the browser last said."""
    language: str = ""
    settings: Settings = field(default=Settings())

    @property
    def own_name(self) -> str:
        return next((player.name for player in self.players if not player.cpu), "")

    @property
    def name_in_rooms(self) -> str:
        return self.room_name or self.own_name

    def rules_for(self, game: str) -> Rules:
        return make_rules(game, self.house_rules.get(game))

    def entering(self, room_id: str) -> "Memory":
        return (
            self if room_id == self.resume else replace(self, resume=room_id, set_aside=self.resume)
        )

    def leaving(self, room_id: str) -> "Memory":
        return (
            replace(self, resume=self.set_aside, set_aside="") if room_id == self.resume else self
        )

    def with_rules(self, rules: Rules) -> "Memory":
        house_rules = {**self.house_rules, rules.game: rules.overrides()}
        return replace(self, game=rules.game, house_rules=house_rules)


def write_memory(memory: Memory) -> str:
    data = {name: getattr(memory, name) for name in _READERS} | {
        "players": [player[:2] for player in memory.players],
        "rival": memory.rival[:2],
        "settings": memory.settings._asdict(),
    }
    packed = zlib.compress(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode())
    text = _FORMAT + urlsafe_b64encode(packed).decode().rstrip("=")
    if len(text) > _MAX_LENGTH and memory.bests:
        return write_memory(replace(memory, bests=dict(list(memory.bests.items())[1:])))
    return text


@lru_cache(maxsize=1024)
def read_memory(text: str) -> Memory:
    """Whatever is damaged falls back to its default, and the rest is kept."""
    data = _unpack(text)
    parts = {}
    for name, read in _READERS.items():
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            parts[name] = read(data[name])
    return Memory(**parts)


def _unpack(text: str) -> Any:
    if text.startswith(_FORMAT):
        with suppress(ValueError, zlib.error, RecursionError):
            packed = urlsafe_b64decode(text.removeprefix(_FORMAT) + "==")
            return json.loads(zlib.decompressobj().decompress(packed, _MAX_UNPACKED))
    return {}


def _checked(value: Any, kind: type, is_valid: Callable[[Any], object] = lambda _: True) -> Any:
    if type(value) is not kind or not is_valid(value):
        raise ValueError(value)
    return value


def _player(pair: Any) -> Player:
    return Player(clean_name(pair[0]), parse_level(pair[1]))


def _count(value: Any) -> int:
    count: int = _checked(value, int, lambda n: 0 <= n < 10**6)
    return count


def _sip_limit(value: Any) -> int:
    limit: int = _checked(value, int, (FOR_POINTS, *CAPS).__contains__)
    return limit


def _face(value: Any) -> str:
    face: str = _checked(value, str, FACES.__contains__)
    return face


def _best(pair: Any) -> Best:
    return Best(_count(pair[0]), _checked(pair[1], str, str.isascii))


def _daily_ride(pair: Any) -> DailyRide:
    return DailyRide(
        _checked(pair[0], str, str.isascii), None if pair[1] is None else _count(pair[1])
    )


_READERS: dict[str, Callable[[Any], Any]] = {
    "game": lambda game: _checked(game, str, PRESETS.get),
    "count": lambda count: _checked(count, int, lambda n: 1 <= n <= PHONE_SEATS),
    "players": lambda players: tuple(map(_player, players[:PHONE_SEATS])),
    "first": lambda first: _checked(first, str, str.isalnum)[:8],
    "room_name": clean_name,
    "face": _face,
    "faces": lambda faces: {key: _face(faces[key]) for key in faces},
    "against_computer": lambda choice: _checked(choice, bool),
    "rival": lambda rival: _checked(_player(rival), Player, lambda player: player.cpu),
    "house_rules": lambda games: {
        game: make_rules(game, games[game]).overrides() for game in PRESETS if game in games
    },
    "sip_limits": lambda limits: {name: _sip_limit(limits[name]) for name in limits},
    "sip_cap": _sip_limit,
    "bests": lambda bests: {_checked(key, str, str.isascii): _best(bests[key]) for key in bests},
    "resume": lambda room: _checked(room, str, is_id),
    "set_aside": lambda room: _checked(room, str, is_id),
    "daily_room": lambda room: _checked(room, str, is_id),
    "daily_rides": lambda rides: {read_day(day): _daily_ride(rides[day]) for day in rides},
    "streak": lambda pair: Streak(read_day(pair[0]), _count(pair[1])),
    "utc_offset": lambda minutes: _checked(minutes, int, lambda n: abs(n) <= MAX_UTC_OFFSET),
    "language": lambda language: _checked(language, str, str.isalpha)[:8],
    "settings": lambda chosen: Settings(
        **{name: chosen[name] is True for name in Settings._fields if name in chosen}
    ),
}
