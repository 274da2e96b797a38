"""Which devices a room belongs to: one phone, or everyone's own."""

from dataclasses import dataclass

from .person import PersonId


@dataclass(frozen=True)
class OnePhone:
    """One device holds every seat, and has all the controls."""

    device: str
    rival: PersonId | None = None
    """The computer that was added for a game against the computer, and plays in no other."""


@dataclass(frozen=True)
class SeatRequest:
    """A device asks for a person's seat or, with no person, to be let in as a table view."""

    device: str
    person: PersonId | None

    @property
    def name(self) -> str:
        """An answer names both the device and the seat, so neither can be swapped meanwhile."""
        return f"{self.person}-{self.device[:12]}"


@dataclass(frozen=True)
class Handover:
    """The host moved a seat while its phone was silent, and that phone has not yet had its say."""

    person: PersonId
    earlier_device: str
    is_in_doubt: bool = False
    """A stand-in moved the owner's seat, so its new holder is not yet trusted with the room."""


@dataclass(frozen=True)
class Shared:
    """People join on their own phones."""

    code: str
    owner: PersonId | None = None
    """None only while no human is in the room."""
    locked: bool = False
    screens: tuple[str, ...] = ()
    """Devices that host without a seat, such as the television that opened the room."""
    table_views: tuple[str, ...] = ()
    """Devices that the host lets watch while the room is locked."""
    away: tuple[str, ...] = ()
    """Devices that hold a seat and have gone silent."""
    requests: tuple[SeatRequest, ...] = ()
    handovers: tuple[Handover, ...] = ()
    """The oldest first."""


Access = OnePhone | Shared
