"""A form that was submitted in a room."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from ...rooms.model import Moment, Room
from ..memory.cookie import Memory
from .fields import moment, number


class RoomForm(NamedTuple):
    room: Room
    device: str
    fields: Mapping[str, str]
    memory: Memory
    rng: Random
    now: float

    @property
    def moment(self) -> Moment:
        return moment(self.fields)

    @property
    def person(self) -> int:
        return number(self.fields, "person")

    @property
    def yes(self) -> bool:
        return self.fields.get("answer") == "yes"
