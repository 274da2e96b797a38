"""A person, and who makes their choices.

A device is a browser. It is known by the hash of its token, never by the token itself.
"""

from dataclasses import dataclass

from ...engine.players import Level, Player

PersonId = int
"""Identifies a person within a room. An id is never reused."""


@dataclass(frozen=True)
class Phone:
    """They choose for themselves, on this device."""

    device: str


@dataclass(frozen=True)
class Covered:
    """The host may choose for them too, until they move again on their own device."""

    device: str


@dataclass(frozen=True)
class Autopilot:
    """A computer plays their seat until they take it back."""

    device: str
    level: Level


@dataclass(frozen=True)
class Computer:
    level: Level


@dataclass(frozen=True)
class Left:
    """They have gone, and are remembered for their standing or their seat in the game."""

    was: Phone | Computer
    is_barred: bool = False
    """The host removed them, so they need the host's approval to come back."""


Control = Phone | Covered | Autopilot | Computer | Left
"""Who makes a person's choices."""


@dataclass(frozen=True)
class Person:
    """A human or a computer in a room. Unlike a seat, a person lasts from one game to the next."""

    id: PersonId
    name: str
    control: Control
    face: str = ""
    sip_limit: int | None = None
    """How many sips they take in a game at most. The rest count as points."""
    arrival: int = 0
    """Orders people by how long they have been seated. Coming back is a new arrival."""
    sits_out: bool = False
    """They are not dealt into the next game."""
    token_hash: str | None = None
    """For the HTTP API: the hash of a token that plays and sees this seat alone."""

    @property
    def has_left(self) -> bool:
        return isinstance(self.control, Left)

    @property
    def is_barred(self) -> bool:
        return isinstance(self.control, Left) and self.control.is_barred

    @property
    def is_covered(self) -> bool:
        return isinstance(self.control, Covered)

    @property
    def is_computer(self) -> bool:
        return isinstance(self._last_control, Computer)

    @property
    def device(self) -> str | None:
        """The device that holds their seat, or held it when they left. A computer has none."""
        control = self._last_control
        return None if isinstance(control, Computer) else control.device

    @property
    def cpu(self) -> Level | None:
        """The level of the computer that chooses for this seat, if one does."""
        control = self._last_control
        return control.level if isinstance(control, Autopilot | Computer) else None

    @property
    def player(self) -> Player:
        """This person as the engine's player, which stays human even while on autopilot."""
        return Player(self.name, self.cpu if self.is_computer else None)

    @property
    def _last_control(self) -> Phone | Covered | Autopilot | Computer:
        return self.control.was if isinstance(self.control, Left) else self.control
