"""Telling names apart on screen, even when they are the same or have to be cut short."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...engine.players import name_key
from ...rooms.model import Room
from .isolates import isolated

# About what the narrowest score chip shows of a long name.
_SURELY_SHOWN = 3
_SHORT = 5
_ENDING = re.compile("[a-zà-ÿ]{2}$")
# Cyrillic and Greek letters, and digits, that pass for Latin ones in one of their cases.
_LOOK_ALIKES = str.maketrans("авекмнорстухѕіјαβεζηικμνορτυχi10", "abekmhopctyxsljabezhlkmnoptyxllo")


class Label(NamedTuple):
    """A name as it is shown, different from the other names in the room.

    Sentences use `full`. Where space is short, `stem` may be cut off, while the `tag` or `ending`
    that tells it from a similar name is always shown.
    """

    full: str
    stem: str
    tag: str = ""
    ending: str = ""

    def __str__(self) -> str:
        return self.full


def labels(names: Iterable[str]) -> tuple[Label, ...]:
    return _labels(tuple(names))


def seat_labels(room: Room) -> tuple[Label, ...]:
    """A label for each seat. Both seats of someone who left and came back get the same one."""
    names = {person.id: person.name for person in room.people}
    seated = dict.fromkeys(room.seats)
    by_person = dict(zip(seated, labels(names[each] for each in seated), strict=True))
    return tuple(by_person[each] for each in room.seats)


def person_labels(room: Room) -> dict[int, Label]:
    present = room.present
    names = labels(person.name for person in present)
    return {person.id: name for person, name in zip(present, names, strict=True)}


def evening_labels(room: Room) -> dict[int, Label]:
    """For those who are present and, after them, everyone else whom the room remembers."""
    everyone = [*room.present, *(each for each in room.people if each not in room.present)]
    names = labels(person.name for person in everyone)
    return {person.id: name for person, name in zip(everyone, names, strict=True)}


@lru_cache(maxsize=4096)
def _labels(names: tuple[str, ...]) -> tuple[Label, ...]:
    keys = [name_key(name).translate(_LOOK_ALIKES) for name in names]
    return tuple(_label(name, seat, keys) for seat, name in enumerate(names))


def _label(name: str, seat: int, keys: list[str]) -> Label:
    key = keys[seat]
    alike = [
        at
        for at, other in enumerate(keys)
        if other == key
        or (other[:_SURELY_SHOWN] == key[:_SURELY_SHOWN] and min(len(other), len(key)) > _SHORT)
    ]
    if len(alike) == 1:
        return Label(isolated(name), name)
    number = str(alike.index(seat) + 1)
    if keys.count(key) > 1:
        return Label(f"{isolated(name)} ({number})", name, number)
    if len({_last_initial(keys[at]) for at in alike} - {""}) == len(alike):
        return Label(isolated(name), name.rpartition(" ")[0], _last_initial(name))
    if _ENDING.search(name) and [keys[at][-2:] for at in alike].count(key[-2:]) == 1:
        return Label(isolated(name), name[:-2], ending=name[-2:])
    return Label(isolated(name), name, number)


def _last_initial(name: str) -> str:
    first_words, _space, last = name.rpartition(" ")
    if not first_words or not last[:1].isalnum():
        return ""
    return last if len(last) <= 2 else last[0]
