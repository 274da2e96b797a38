"""A room at one moment. A device is known by the hash of its token, never by the token."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from ..analysis.feats import Feats
from ..engine.errors import IllegalMove, translatable
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.players import Level, Player
from ..engine.rules import Rules
from ..engine.view import View, view
from .errors import NotYours, Stale
from .play.showdown import ShownHand

AT_ONCE_FROM = 3
"""With this many phones, a room plays everyone at once unless the host has chosen otherwise."""


class Person(NamedTuple):
    """A person or a computer, from game to game."""

    id: int
    name: str
    device: str
    """Empty for a computer, unless it has taken a person's seat over."""
    cpu: Level | None = None
    tickets: int = 0
    penalties: int = 0
    points: int = 0
    """These three are totals over the evening's earlier games."""
    feats: Feats = Feats()
    """Over the same games, for the awards."""
    covered: bool = False
    """The host may play for them."""
    gone: bool = False
    key: str = ""
    """For the API: the hash of a token that plays and sees this seat alone."""
    backs: str = ""
    """From the back seat: their own call on the card that someone else is about to call."""
    backed: str = ""
    """The same, for the card just turned."""
    back_calls: int = 0
    back_wins: int = 0
    earlier_back_calls: int = 0
    earlier_back_wins: int = 0
    face: str = ""
    sip_limit: int | None = None
    """Past this many in a game, their sips count as points. With 0 they play for points."""

    @property
    def player(self) -> Player:
        """A person stays a person in the record, even while a computer plays their seat."""
        return Player(self.name, None if self.device else self.cpu)


class Claim(NamedTuple):
    """A new device says that it is this person, and waits for the host."""

    device: str
    member: int

    @property
    def name(self) -> str:
        """What the host answers to: this device and this seat, so that neither can be switched."""
        return f"{self.member}-{self.device[:12]}"


NoticeKind = Literal["declined", "host", "moved", "removed", "rewound"]


class Notice(NamedTuple):
    device: str
    kind: NoticeKind


class Seal(NamedTuple):
    """What a seat has chosen so far in a step of everyone at once. It is nobody else's to see."""

    seat: int
    moves: tuple[Move, ...]
    is_complete: bool


class Moment(NamedTuple):
    """Which game of the room, and which version of it, a request answers."""

    number: int
    version: int


@dataclass(frozen=True)
class Room:
    id: str
    chosen_rules: Rules
    """The rules of the next deal, but for `at_once`."""
    host: str
    owner: str
    """Whose room it is. Another host only stands in, until this device is back."""
    television: str = ""
    """The device that opened the room as a table view. It has the controls beside the host."""
    owner_places: tuple[int, ...] = ()
    """While someone stands in: the people that the owner's device gets back."""
    away: tuple[str, ...] = ()
    """The devices that have gone silent."""
    people: tuple[Person, ...] = ()
    code: str | None = None
    """None while everyone shares one phone."""
    locked: bool = False
    claims: tuple[Claim, ...] = ()
    notices: tuple[Notice, ...] = ()
    at_once: bool | None = None
    """Whether everyone chooses at the same time, in any game. None leaves it to the room's size."""
    clock: int = 0
    """The seconds that a choice may take. 0 is no limit."""
    deadline: float = 0
    """When the clock runs out, as Unix time."""
    sip_cap: int | None = None
    """A `sip_limit` for everyone."""
    seals: tuple[Seal, ...] = ()
    nudged: tuple[int, ...] = ()
    """The seats that have been asked to hurry."""
    cut_short: tuple[ShownHand, ...] = ()
    """The showdown of a game that the host has ended, for the lobby."""
    game: Game | None = None
    """None in the lobby."""
    seats: tuple[int, ...] = ()
    """The person in each seat of the game."""
    number: int = 0
    """How many games have been dealt here."""
    earlier_games: int = 0
    """How many games the people' totals count."""
    podium: tuple[int, ...] = ()
    """While the evening stands ended: the people who were there, even if they have since left."""
    seen: int = 0
    """The last version that the table has moved on from, by passing the phone or waiting."""
    revision: int = 0
    """Counts the saves of this room. The store sets it."""

    @property
    def rules(self) -> Rules:
        """Those of the game, or in the lobby those that a deal would lock."""
        if self.game:
            return self.game.rules
        rules, at_once = self.chosen_rules, self.at_once
        if at_once is None and "order" not in rules.overrides():
            phones = {person.device for person in self.present if person.device}
            at_once = len(phones) >= AT_ONCE_FROM or None
        return rules if at_once is None else rules.played(at_once=at_once)

    @property
    def moment(self) -> Moment:
        return Moment(self.number, self.game.version if self.game else -1)

    @cached_property
    def present(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if not person.gone)

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.is_over

    def view(self, seat: int | None = None) -> View | None:
        """The game as that seat may see it. None in the lobby."""
        return view(self.game, seat) if self.game else None

    def person(self, person_id: int) -> Person:
        for person in self.people:
            if person.id == person_id:
                return person
        raise IllegalMove(translatable("That player is no longer at the table."))

    def person_at(self, seat: int) -> Person:
        return self.person(self.seats[seat])

    def seat_of(self, person: Person) -> int | None:
        """None for someone who has left this game, or waits for the next."""
        seats = self.game.table.seats if self.game else ()
        return next((seat for seat in seats if self.seats[seat] == person.id), None)

    def people_on(self, device: str) -> tuple[Person, ...]:
        return tuple([m for m in self.people if m.device == device and device and not m.gone])

    def is_host(self, device: str) -> bool:
        return bool(device) and device in (self.host, self.television)

    def is_television(self, device: str) -> bool:
        """Whether this device hosts with no seat, so that it has nothing to hide."""
        return bool(device) and device == self.television and not self.people_on(device)

    def is_theirs_to_give(self, device: str) -> bool:
        return device in (self.owner, self.television)

    def is_in(self, device: str) -> bool:
        return self.is_host(device) or bool(self.people_on(device))

    def plays_seat(self, device: str, seat: int) -> bool:
        """Whether this device chooses for the seat: its own, or one that the host covers."""
        person = self.person_at(seat)
        covers = person.covered and device == self.host and self.rules.hands == "open"
        holds_it = device == person.device or covers
        return holds_it and not person.cpu

    def uncovered(self, device: str, seat: int) -> "Room":
        """A player's own move ends the host's cover."""
        person = self.person_at(seat)
        is_back = person.covered and person.device == device
        return self.with_person(person._replace(covered=False)) if is_back else self

    def with_person(self, changed: Person) -> "Room":
        people = tuple(changed if person.id == changed.id else person for person in self.people)
        return replace(self, people=people)

    def require_host(self, device: str) -> None:
        if not self.is_host(device):
            raise NotYours(translatable("Only the host can do that."))

    def require_inside(self, device: str) -> None:
        if not self.is_in(device):
            raise NotYours(translatable("You are watching this game, not playing in it."))

    def require_unlocked(self, device: str) -> None:
        if self.locked and not self.is_host(device):
            raise NotYours(translatable("The host has locked this room."))

    def require_say_over(self, person: Person, device: str) -> None:
        if person not in self.people_on(device):
            self.require_host(device)

    def require_moment(self, moment: Moment) -> None:
        if moment != self.moment:
            raise Stale(
                "The game has moved on: it is at version {version}.", version=self.moment.version
            )
