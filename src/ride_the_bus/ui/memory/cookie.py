"""The memory: all that a browser remembers for us, as one small, versioned, untrusted value.

To remember something more, add a field with a default to `Memory`. codec.py says how it is stored.
"""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import Annotated, NamedTuple

from ...engine.daily import read_day
from ...engine.errors import BadInput, translatable
from ...engine.players import Level, Player, clean_name
from ...engine.rules import PRESETS, Rules, RuleValue, make_rules
from ...rooms.codes import is_id
from ...rooms.model.variant import SAVED_KEY, Variant
from ...rooms.people.faces import FACES
from ...rooms.people.roster import PHONE_SEATS
from ...rooms.people.sips import CAPS, FOR_POINTS
from .codec import converter, only_if, pack, unpack
from .migrations import FORMAT, migrated

# With its name and attributes the cookie stays within 3,000 bytes. That leaves room for the other
# headers in the 4,096 bytes that nginx allows a response by default.
MAX_LENGTH = 2850
MAX_SAVED_GAMES = 8
MAX_UTC_OFFSET = 15 * 60

NOT_SAVED = translatable("That game is no longer saved in this browser.")

Count = Annotated[int, only_if(lambda count: 0 <= count < 10**6)]
Day = Annotated[str, read_day]
Face = Annotated[str, only_if(lambda face: face in FACES)]
Name = Annotated[str, clean_name]
NamedVariant = Annotated[Variant, only_if(lambda variant: variant.name)]
RoomId = Annotated[str, only_if(is_id)]
ShortText = Annotated[str, only_if(lambda text: text.isascii() and len(text) <= 200)]
SipLimit = Annotated[int, only_if(lambda limit: limit in (FOR_POINTS, *CAPS))]
UtcOffset = Annotated[int, only_if(lambda minutes: abs(minutes) <= MAX_UTC_OFFSET)]
HouseRules = Annotated[
    Mapping[str, Mapping[str, RuleValue]],
    lambda games: {
        game: make_rules(game, games[game]).overrides() for game in PRESETS if game in games
    },
]


@dataclass(frozen=True, slots=True)
class Settings:
    sound: bool = False
    vibration: bool = True
    awake: bool = True
    four_colours: bool = False
    shortcuts: bool = True

    @property
    def extras(self) -> str:
        """The names of the settings that are on, separated by spaces, for the page's script."""
        return " ".join(switch.name for switch in fields(self) if getattr(self, switch.name))


@dataclass(frozen=True, slots=True)
class KnownPlayer:
    """A copy of someone who plays on this phone. The name is blank if they have typed none."""

    name: Name = ""
    cpu: Level | None = None
    face: Face = ""
    sip_limit: SipLimit | None = None


class Best(NamedTuple):
    """The fewest crashes in a solo escape, and which ride that was."""

    crashes: Count
    ride: ShortText


class DailyRide(NamedTuple):
    """The ride that counts for a day. It has no score until it is finished."""

    ride: ShortText
    score: Count | None = None


@dataclass(frozen=True, slots=True)
class Streak:
    last_day: Day = ""
    days: Count = 0
    utc_offset: UtcOffset = 0
    """Where the last day was ridden, to tell when the date line has been crossed since."""


@dataclass(frozen=True, slots=True)
class Daily:
    """Daily rides have rooms of their own, so that they never replace another game."""

    rides: Mapping[Day, DailyRide] = field(default_factory=dict)
    rooms: Mapping[Day, RoomId] = field(default_factory=dict)
    """The rooms of the last few rides that count, in the order in which they were started."""
    practice_room: RoomId = ""
    practice_day: Day = ""
    """The day that is being practised there, until that ride ends."""
    streak: Streak = Streak()
    longest_streak: Count = 0
    utc_offset: UtcOffset = 0
    """Minutes ahead of UTC, as the browser last said."""


@dataclass(frozen=True, slots=True)
class Memory:
    game: Annotated[str, only_if(PRESETS.get)] = "party"
    count: Annotated[int, only_if(lambda count: 1 <= count <= PHONE_SEATS)] = 3
    phone_room: RoomId = ""
    """The room in which this phone plays its own games."""
    known_players: Annotated[
        tuple[KnownPlayer, ...], lambda known_players: known_players[:PHONE_SEATS]
    ] = ()
    """A copy of that room's people, to start a new room from if it has expired."""
    has_unapplied_players: bool = False
    """The players above have yet to be applied to that room.

    They came from an older release's memory, or in a link from another phone.
    """
    room_name: Name = ""
    """The name that this browser last used in a shared room."""
    face: Face = ""
    """This browser's own face, in rooms."""
    against_computer: bool = True
    rival: Annotated[Player, only_if(lambda rival: rival.cpu)] = field(default=Player("", "normal"))
    house_rules: HouseRules = field(default_factory=dict)
    saved_games: Annotated[tuple[NamedVariant, ...], lambda games: games[:MAX_SAVED_GAMES]] = ()
    named_variant: NamedVariant | None = None
    """The saved game that is chosen in place of `game`, with any changes made to it since."""
    linked_variant: Variant | None = None
    """Rules that came in a link. They replace the browser's own only when they are dealt."""
    sip_cap: SipLimit | None = None
    bests: OrderedDict[ShortText, Best] = field(default_factory=OrderedDict)
    """The least recently played first. Unlike a dict, it compares unequal once reordered."""
    resume: RoomId = ""
    """The room that the first screen offers to go back to."""
    set_aside: RoomId = ""
    """The room that was in `resume` before, which returns there when this one is left."""
    daily: Daily = Daily()
    language: Annotated[str, only_if(lambda code: code.isalpha() and len(code) <= 8)] = ""
    settings: Settings = Settings()

    @property
    def room_ids(self) -> frozenset[str]:
        """Every room that this browser can come back to, which the offline save has to keep."""
        daily = (*self.daily.rooms.values(), self.daily.practice_room)
        return frozenset((self.phone_room, self.resume, self.set_aside, *daily)) - {""}

    @property
    def own_player(self) -> KnownPlayer:
        """Whoever this phone most likely belongs to."""
        return next(
            (known_player for known_player in self.known_players if not known_player.cpu),
            KnownPlayer(),
        )

    @property
    def own_name(self) -> str:
        return self.own_player.name

    @property
    def name_in_rooms(self) -> str:
        return self.room_name or self.own_name

    @property
    def own_variant(self) -> Variant:
        return self.named_variant or Variant(self.rules_for(self.game))

    @property
    def variant_being_set_up(self) -> Variant:
        return self.linked_variant or self.own_variant

    def rules_for(self, game: str) -> Rules:
        return make_rules(game, self.house_rules.get(game))

    def variant_for(self, key: str) -> Variant:
        """The saved game with this key, or else the browser's own rules for that game."""
        if saved := next((game for game in self.saved_games if game.key == key), None):
            return saved
        if key.startswith(SAVED_KEY):
            raise BadInput(NOT_SAVED)
        return Variant(self.rules_for(make_rules(key).game))

    def saved_game(self, name: str) -> Variant | None:
        return next((game for game in self.saved_games if game.name == name), None)

    def usual_rules(self, variant: Variant) -> Rules:
        """The rules that a variant's changes are counted from.

        They are its preset's or, if it has a name, those that were saved under that name. Someone
        else's saved game, which came in a link, counts as unchanged.
        """
        if not variant.name:
            return PRESETS[variant.rules.game]
        saved = self.saved_game(variant.name)
        return saved.rules if saved and saved.rules.game == variant.rules.game else variant.rules

    def entering(self, room_id: str) -> "Memory":
        return (
            self if room_id == self.resume else replace(self, resume=room_id, set_aside=self.resume)
        )

    def leaving(self, room_id: str) -> "Memory":
        return (
            replace(self, resume=self.set_aside, set_aside="") if room_id == self.resume else self
        )

    def choosing(self, variant: Variant) -> "Memory":
        """The memory with this variant chosen for the next deal.

        Unless it is a saved game, it also becomes the browser's house rules for its preset.
        """
        rules = variant.rules
        memory = replace(
            self,
            game=rules.game,
            named_variant=variant if variant.name else None,
            linked_variant=None,
        )
        if variant.name or rules == self.rules_for(rules.game):
            return memory
        return replace(memory, house_rules={**self.house_rules, rules.game: rules.overrides()})


class MemoryFull(BadInput):
    """The memory would not fit in its cookie, even with no solo bests."""


def write_memory(memory: Memory) -> str:
    """The memory as text for the cookie.

    If that is too long, the least recently played solo bests are dropped. Nothing else ever is.
    """
    bests = list(memory.bests.items())
    for dropped in range(len(bests) + 1):
        kept = replace(memory, bests=OrderedDict(bests[dropped:]))
        text = f"{FORMAT}.{pack(converter.unstructure(kept))}"
        if len(text) <= MAX_LENGTH:
            return text
    raise MemoryFull(
        translatable("This browser has no room to remember that as well. Nothing has changed.")
    )


def parse_memory(text: str) -> Memory:
    """A damaged part falls back to its default. Raises ValueError if nothing can be read."""
    written_in, _, packed = text.partition(".")
    return converter.structure(migrated(unpack(packed), int(written_in)), Memory)


@lru_cache(maxsize=1024)
def read_memory(text: str) -> Memory:
    """Like `parse_memory`, but text that cannot be read gives an empty memory."""
    try:
        return parse_memory(text)
    except ValueError:
        return Memory()
