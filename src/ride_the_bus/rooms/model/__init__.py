"""A room at one moment, as immutable values."""

from .access import Access, Handover, OnePhone, SeatRequest, Shared
from .evening import Evening, Tally, Totals, TrackRecord
from .person import Autopilot, Computer, Control, Covered, Left, Person, PersonId, Phone
from .phase import EarlierLimits, Lobby, Phase, Playing, Podium, Proxy, Seal, Side, Step
from .room import Moment, Notice, NoticeKind, Room, RoomSettings
from .tour import Stop, Tour
from .variant import Variant

__all__ = [
    "Access",
    "Autopilot",
    "Computer",
    "Control",
    "Covered",
    "EarlierLimits",
    "Evening",
    "Handover",
    "Left",
    "Lobby",
    "Moment",
    "Notice",
    "NoticeKind",
    "OnePhone",
    "Person",
    "PersonId",
    "Phase",
    "Phone",
    "Playing",
    "Podium",
    "Proxy",
    "Room",
    "RoomSettings",
    "Seal",
    "SeatRequest",
    "Shared",
    "Side",
    "Step",
    "Stop",
    "Tally",
    "Totals",
    "Tour",
    "TrackRecord",
    "Variant",
]
