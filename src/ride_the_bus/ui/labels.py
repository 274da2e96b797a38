"""Telling names apart on screen, even when they are the same or have to be cut short."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from ..engine.players import MAX_SEATS, Player, name_key
from ..rooms.room import Room
from .language import _

# About what the narrowest score chip shows of a long name.
_SURELY_SHOWN = 3
_SHORT = 5
_ENDING = re.compile("[a-zà-ÿ]{2}$")
# Cyrillic and Greek letters, and digits, that pass for Latin ones in one of their cases.
_LOOK_ALIKES = str.maketrans("авекмнорстухѕіјαβεζηικμνορτυχi10", "abekmhopctyxsljabezhlkmnoptyxllo")
_NAME = re.compile("\u2068(.*?)\u2069")


class Label(NamedTuple):
    """`full` stands in sentences. Where space is short, `stem` is cut and the rest never is."""

    full: str
    stem: str
    tag: str = ""
    ending: str = ""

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


def seat_labels(room: Room) -> tuple[Label, ...]:
    """Someone who left and came back has had two seats, and is not their own namesake."""
    names = {member.id: member.name for member in room.members}
    seated = dict.fromkeys(room.seats)
    by_member = dict(zip(seated, labels(names[each] for each in seated), strict=True))
    return tuple(by_member[each] for each in room.seats)


def member_labels(room: Room) -> dict[int, Label]:
    present = room.present
    names = labels(member.name for member in present)
    return {member.id: name for member, name in zip(present, names, strict=True)}


def with_names_marked(html: str) -> str:
    """Put the names in a page's sentences into elements that a translating browser leaves alone."""
    pieces: list[str] = []
    done, at = 0, html.find("\u2068")
    while at >= 0 and (end := html.find("<", at)) >= 0:
        start = html.rfind(">", 0, at) + 1
        is_text = html.rfind("<", 0, at) < start and not html.startswith("</textarea", end)
        if is_text:
            text = html[start:end].replace("\u2068", '<bdi translate="no">')
            pieces += html[done:start], "<span>", text.replace("\u2069", "</bdi>"), "</span>"
            done = end
        at = html.find("\u2068", end if is_text else at + 1)
    return "".join([*pieces, html[done:]])


def as_plain_text(text: str) -> str:
    """Only a right-to-left name stays isolated, as some apps and terminals draw the marks."""

    def plain(name: re.Match[str]) -> str:
        directions = map(unicodedata.bidirectional, name[1])
        return name[0] if {"R", "AL"}.intersection(directions) else name[1]

    return _NAME.sub(plain, text)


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


def isolated(name: str) -> str:
    """Unicode's isolate keeps a name from reordering its sentence, and shows where it stands."""
    return f"\u2068{name}\u2069"
