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
        """Identifies the request in a form.

        It contains both the seat and the device, so an approval cannot apply to a different request
        that arrived in the meantime.
        """
        return f"{self.person}-{self.device[:12]}"


@dataclass(frozen=True)
class Handover:
    """The host moved a seat to another browser while the seat's phone was away.

    It is remembered until that phone returns, and either agrees or takes the seat back.
    """

    person: PersonId
    earlier_device: str
    is_in_doubt: bool = False
    """A stand-in host moved the owner's seat, so its new holder may not give the room away."""


@dataclass(frozen=True)
class Shared:
    """People join by a code, each on their own phone."""

    code: str
    owner: PersonId | None = None
    """The person who hosts whenever their phone is there. None while the room has no human."""
    locked: bool = False
    screens: tuple[str, ...] = ()
    """Devices that host without a seat, such as the television that opened the room."""
    table_views: tuple[str, ...] = ()
    """Devices that the host lets watch while the room is locked."""
    away: tuple[str, ...] = ()
    """Devices that hold a seat, and that the server has not heard from for a while."""
    requests: tuple[SeatRequest, ...] = ()
    handovers: tuple[Handover, ...] = ()
    """The oldest first."""


Access = OnePhone | Shared
