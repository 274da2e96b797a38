"""Telling names apart on screen, even when they are the same or have to be cut short."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from ..engine.players import MAX_SEATS, Player
from ..rooms.room import Room
from .language import _

# About what the narrowest score chip shows of a long name.
_SURELY_SHOWN = 3
_SHORT = 5


class Label(NamedTuple):
    """`full` stands in sentences. Where space is short `stem` may be cut, but `tag` never is."""

    full: str
    stem: str
    tag: str = ""

    def __str__(self) -> str:
        return self.full


def default_name(player: Player, seat: int) -> str:
    return _("Robo") if player.cpu else _("Player {number}", number=seat + 1)


def named(player: Player, seat: int) -> Player:
    return player if player.name else player._replace(name=default_name(player, seat))


def named_newcomer(player: Player, room: Room) -> Player:
    """A blank gets a number that nobody has had here, so it is nobody's namesake."""
    taken = {member.name for member in room.members}
    numbered = (named(player, seat) for seat in count(len(room.present)))
    return next(each for each in numbered if player.name or player.cpu or each.name not in taken)


def as_typed(player: Player) -> Player:
    """Blank again, if the name is one that the game made up."""
    made_up = {default_name(player, seat) for seat in range(MAX_SEATS)}
    return player._replace(name="") if player.name in made_up else player


def labels(names: Iterable[str]) -> tuple[Label, ...]:
    return _labels(tuple(names))


@lru_cache(maxsize=4096)
def _labels(names: tuple[str, ...]) -> tuple[Label, ...]:
    keys = [unicodedata.normalize("NFKC", name).casefold() for name in names]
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
        return Label(_isolated(name), name)
    number = str(alike.index(seat) + 1)
    if keys.count(key) > 1:
        return Label(f"{_isolated(name)} ({number})", name, number)
    if len({_last_initial(keys[at]) for at in alike} - {""}) == len(alike):
        return Label(_isolated(name), name.rpartition(" ")[0], _last_initial(name))
    return Label(_isolated(name), name, number)


def _last_initial(name: str) -> str:
    first_words, _space, last = name.rpartition(" ")
    if not first_words or not last[:1].isalnum():
        return ""
    return last if len(last) <= 2 else last[0]


def _isolated(name: str) -> str:
    """Keep a right-to-left name from reordering the sentence around it."""
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        return f"\u2068{name}\u2069"
    return name
