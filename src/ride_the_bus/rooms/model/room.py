"""The room itself, and everything that can be worked out from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from ...engine.errors import IllegalMove, translatable
from ...engine.game import Game
from ...engine.rules import Rules
from ...engine.view import View, view
from ..errors import NotYours, Stale
from .access import Access, OnePhone, Shared
from .evening import Evening
from .person import Person, PersonId
from .phase import Lobby, Phase, Playing, Podium, Proxy, Side, Step
from .tour import Stop, Tour
from .variant import Variant

AT_ONCE_FROM = 3
"""With this many phones, a room plays everyone at once unless the host has chosen otherwise."""

NoticeKind = Literal["declined", "handed-over", "host", "lapsed", "moved", "removed", "rewound"]


@dataclass(frozen=True)
class Notice:
    """News for one device, such as that it is now the host. It is shown until acknowledged."""

    device: str
    kind: NoticeKind
    about: PersonId | None = None


class Moment(NamedTuple):
    """A game's number in its room, and a version of that game.

    A request names the moment that its screen showed, so a late or repeated tap can be refused.
    """

    number: int
    version: int


@dataclass(frozen=True)
class RoomSettings:
    rules: Rules
    """The rules of the next deal, except that `at_once` can change their order of play."""
    at_once: bool | None = None
    """Whether everyone chooses at the same time, in any game. None leaves it to the room's size."""
    clock: int | None = None
    """The seconds that a choice may take."""
    sip_cap: int | None = None
    """A `Person.sip_limit` for everyone."""
    name: str = ""
    """What the rules are called, if they are a saved game."""

    @property
    def variant(self) -> Variant:
        return Variant(self.rules, self.name)


@dataclass(frozen=True)
class Room:
    """A group of people, their game and their evening. A game on one phone is a room too."""

    id: str
    access: Access
    settings: RoomSettings
    people: tuple[Person, ...] = ()
    """In the order in which the next deal seats them."""
    phase: Phase = field(default_factory=Lobby)
    evening: Evening = field(default_factory=Evening)
    notices: tuple[Notice, ...] = ()
    arrivals: int = 0
    """How many times anyone has arrived. A newcomer's id is this count."""
    number: int = 0
    """How many games have been dealt here."""
    revision: int = 0
    """Changes with every save. The store sets it."""

    # The game

    @property
    def playing(self) -> Playing | None:
        return self.phase if isinstance(self.phase, Playing) else None

    @property
    def game(self) -> Game | None:
        return self.playing.game if self.playing else None

    @property
    def seats(self) -> tuple[PersonId, ...]:
        return self.playing.seats if self.playing else ()

    @property
    def step(self) -> Step:
        return self.playing.step if self.playing else Step()

    @property
    def seen(self) -> int:
        return self.playing.seen if self.playing else 0

    @property
    def sides(self) -> Mapping[PersonId, Side] | None:
        """The side that each person took on this game's ride, once the sides have been shown."""
        return self.playing.sides if self.playing else None

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.is_over

    @property
    def shows_podium(self) -> bool:
        return isinstance(self.phase, Podium)

    @property
    def moment(self) -> Moment:
        return Moment(self.number, self.game.version if self.game else -1)

    @property
    def rules(self) -> Rules:
        """The rules of the game on screen, or else those of the next."""
        return self.game.rules if self.game else self.next_rules

    @property
    def variant(self) -> Variant:
        """`rules`, with their name if they are a saved game. No stop of a tour is one."""
        if self.playing:
            return Variant(self.rules, self.playing.name)
        return Variant(self.rules, "" if self.tour else self.settings.name)

    @property
    def variant_to_save(self) -> Variant:
        """Like `variant`, but in a lobby without the order of play that the room has added."""
        return self.variant if self.game or self.tour else self.settings.variant

    @property
    def next_rules(self) -> Rules:
        if self.tour:
            return self.rules_at(self.tour, self.tour.stop)
        return self._with_order_of_play(self.settings.rules, self.settings.rules)

    @property
    def tour(self) -> Tour | None:
        return self.evening.tour

    def rules_at(self, tour: Tour, stop: Stop) -> Rules:
        """The rules by which this room would play a stop of a tour.

        Hidden hands become open if two people share a phone, as they would see each other's cards.
        """
        rules = tour.rules_of(stop)
        if rules.hands == "hidden" and self.has_shared_phone:
            rules = rules._replace(hands="open").played(at_once=False)
        return self._with_order_of_play(rules, tour.chosen)

    def _with_order_of_play(self, rules: Rules, chosen: Rules) -> Rules:
        """`rules`, set to be played in turns or by everyone at once.

        The host's switch decides. If it is not set, a house rule of the `chosen` game does, and
        without one the number of phones.
        """
        if self.settings.at_once is not None:
            return rules.played(at_once=self.settings.at_once)
        if "order" in chosen.overrides():
            return rules.played(at_once=chosen.order == "together")
        return rules.played(at_once=True) if len(self.phones) >= AT_ONCE_FROM else rules

    def view(self, seat: int | None = None) -> View | None:
        """The game as that seat may see it. None while there is no game."""
        return view(self.game, seat) if self.game else None

    def played_for(self, position: int) -> Proxy | None:
        """Who chose the entry at this position of the log, if its own player did not."""
        return self.playing.proxies.get(position) if self.playing else None

    # The people

    @cached_property
    def present(self) -> tuple[Person, ...]:
        """The people who are in the room now.

        That leaves out those who sit out, unless they still have a seat in the game or own the
        room.
        """
        still_there = {*self.seats, self.shared.owner if self.shared else None}
        return tuple(
            person
            for person in self.people
            if not person.has_left and (not person.sits_out or person.id in still_there)
        )

    @property
    def line_up(self) -> tuple[Person, ...]:
        """The people who will be dealt into the next game."""
        return tuple(person for person in self.present if not person.sits_out)

    @property
    def has_shared_phone(self) -> bool:
        """Whether two people in the line-up are on the same device."""
        devices = [person.device for person in self.line_up if person.device]
        return len(set(devices)) < len(devices)

    def person(self, person_id: PersonId) -> Person:
        if person_id not in self._people_by_id:
            raise IllegalMove(translatable("That player is no longer at the table."))
        return self._people_by_id[person_id]

    def person_at(self, seat: int) -> Person:
        return self.person(self.seats[seat])

    def seat_of(self, person: Person) -> int | None:
        """The person's seat in the game, or None if they have left it or wait for the next."""
        seats = self.game.table.seats if self.game else ()
        return next((seat for seat in seats if self.seats[seat] == person.id), None)

    def seats_on(self, device: str) -> list[int]:
        """The seats still in the game whose people play on this device."""
        seats = self.game.table.seats if self.game else ()
        return [seat for seat in seats if self.person_at(seat).device == device]

    def people_on(self, device: str | None) -> tuple[Person, ...]:
        """The present people who play on this device. For None, which is no device, nobody."""
        if device is None:
            return ()
        return tuple(person for person in self.present if person.device == device)

    @cached_property
    def _people_by_id(self) -> dict[PersonId, Person]:
        return {person.id: person for person in self.people}

    # The devices

    @property
    def shared(self) -> Shared | None:
        return self.access if isinstance(self.access, Shared) else None

    @property
    def code(self) -> str | None:
        return self.shared.code if self.shared else None

    @property
    def locked(self) -> bool:
        return self.shared is not None and self.shared.locked

    @property
    def away(self) -> tuple[str, ...]:
        return self.shared.away if self.shared else ()

    @property
    def screens(self) -> tuple[str, ...]:
        return self.shared.screens if self.shared else ()

    @property
    def owner(self) -> Person | None:
        owner = self.shared.owner if self.shared else None
        return None if owner is None else self.person(owner)

    @cached_property
    def phones(self) -> tuple[str, ...]:
        """The devices that hold a seat: the owner's first, and then the longest seated."""
        in_order = sorted(self.present, key=lambda each: (each is not self.owner, each.arrival))
        return tuple(dict.fromkeys(person.device for person in in_order if person.device))

    @cached_property
    def host(self) -> str | None:
        """The device with the host's controls.

        It is the first of `phones` that is not away, or the owner's if they all are.
        """
        if isinstance(self.access, OnePhone):
            return self.access.device
        heard = [device for device in self.phones if device not in self.away]
        return next(iter(heard or self.phones), None)

    def is_host(self, device: str) -> bool:
        return device == self.host or device in self.screens

    def is_television(self, device: str) -> bool:
        """Whether this device hosts with no seat, so that it has nothing to hide."""
        return device in self.screens and device not in self.phones

    def is_in(self, device: str) -> bool:
        """Whether this device holds a seat or hosts, as opposed to only watching."""
        return self.is_host(device) or device in self.phones

    def may_offer_seat(self, device: str) -> bool:
        """Whether this device only watches, and is not already waiting to be given a seat."""
        if self.shared is None or self.is_in(device):
            return False
        return all(request.device != device for request in self.shared.requests)

    def is_barred(self, device: str) -> bool:
        was_removed = any(person.is_barred and person.device == device for person in self.people)
        return was_removed and not self.is_in(device)

    def may_see(self, device: str) -> bool:
        """Anyone may watch, unless the room is locked or the host has removed them."""
        if self.shared is None or self.is_in(device):
            return True
        is_let_in = not self.shared.locked or device in self.shared.table_views
        return is_let_in and not self.is_barred(device)

    def plays_seat(self, device: str, seat: int) -> bool:
        """Whether this device chooses for the seat: its own, or one that the host covers."""
        person = self.person_at(seat)
        covers = person.is_covered and device == self.host and self.rules.hands == "open"
        return not person.cpu and (device == person.device or covers)

    # What commands check and change

    def require_host(self, device: str) -> None:
        if not self.is_host(device):
            raise NotYours(translatable("Only the host can do that."))

    def require_inside(self, device: str) -> None:
        if not self.is_in(device):
            raise NotYours(translatable("You are watching this game, not playing in it."))

    def require_self_or_host(self, person: Person, device: str) -> None:
        """Only a person's own device and the host may change things about that person."""
        if person not in self.people_on(device):
            self.require_host(device)

    def require_moment(self, moment: Moment) -> None:
        if moment != self.moment:
            raise Stale(
                "The game has moved on: it is at version {version}.", version=self.moment.version
            )

    def require_shared(self) -> Shared:
        if self.shared is None:
            raise IllegalMove(translatable("This game is played on one phone."))
        return self.shared

    def require_playing(self) -> Playing:
        """The `Playing` phase. Raises unless a game is in play."""
        if self.playing is None or self.playing.game.is_over:
            raise IllegalMove(translatable("The game is over."))
        return self.playing

    def with_person(self, changed: Person) -> "Room":
        people = tuple(changed if person.id == changed.id else person for person in self.people)
        return replace(self, people=people)

    def with_step(self, step: Step) -> "Room":
        assert self.playing
        return replace(self, phase=replace(self.playing, step=step))
