"""Bringing a memory that an earlier release wrote up to today's format.

Each step takes the JSON of one format and gives that of the next. The JSON is untrusted, so a step
moves what it can and leaves the checking to the codec.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...engine.players import name_key
from ...rooms.people.roster import PHONE_SEATS
from .codec import DAMAGE

Stored = dict[str, Any]

_DEFAULT_RULES_KEY = "suit/4/lose/outside/5"


def _from_format_1(old: Stored) -> Stored:
    """Releases 0.1.0 and 0.2.0 wrote format 1."""
    new = {**old, "daily": _daily_of_format_1(old)}
    # One-phone games were played in the room to resume, and only the memory had the set-up.
    new |= {"phone_room": old.get("resume"), "has_unapplied_players": bool(old.get("resume"))}
    with suppress(*DAMAGE):
        new["known_players"] = _players_of_format_1(old)
    with suppress(*DAMAGE):
        # Bests were in the order in which they were first set, and are now in the order of last
        # play. The default rules were usually set first, but must not be the first to be dropped.
        new["bests"][_DEFAULT_RULES_KEY] = new["bests"].pop(_DEFAULT_RULES_KEY)
    return new


def _players_of_format_1(old: Stored) -> list[Stored]:
    """The players of format 1, each with their face and limit on sips.

    Faces and limits were stored under keys such as "ana 0": the name, or the seat's number if it
    was blank, and then how many earlier players had the same name.
    """
    faces, limits = (_dictionary(old.get(field)) for field in ("faces", "sip_limits"))
    count = old["count"] if old.get("count") in range(1, PHONE_SEATS + 1) else 0
    players: list[Any] = [*old["players"], *[["", None]] * (count - len(old["players"]))][
        :PHONE_SEATS
    ]
    names = [name_key(name) or str(seat + 1) for seat, (name, _cpu) in enumerate(players)]
    keys = [f"{name} {names[:seat].count(name)}" for seat, name in enumerate(names)]
    known_players = [
        {"name": name, "cpu": cpu, "face": faces.get(key), "sip_limit": limits.get(key)}
        for (name, cpu), key in zip(players, keys, strict=True)
    ]
    first = next((seat for seat in range(count) if str(seat) == old.get("first")), 0)
    return known_players[first:count] + known_players[:first] + known_players[count:]


def _dictionary(value: object) -> Stored:
    return value if isinstance(value, dict) else {}


def _daily_of_format_1(old: Stored) -> Stored:
    """One room served for every daily ride, so it holds either the latest or a practice ride."""
    room, offset = old.get("daily_room", ""), old.get("utc_offset", 0)
    daily = {"rides": old.get("daily_rides"), "practice_room": room, "utc_offset": offset}
    with suppress(*DAMAGE):
        daily["rooms"] = {list(old["daily_rides"])[-1]: room}
    with suppress(*DAMAGE):
        last_day, days = old["streak"]
        daily["streak"] = {"last_day": last_day, "days": days, "utc_offset": offset}
        daily["longest_streak"] = days
    return daily


_STEPS: tuple[Callable[[Stored], Stored], ...] = (_from_format_1,)

FORMAT = len(_STEPS) + 1


def migrated(stored: Stored, written_in: int) -> Stored:
    if not 1 <= written_in <= FORMAT:
        raise ValueError(f"Format {written_in} is unknown.")
    for step in _STEPS[written_in - 1 :]:
        stored = step(stored)
    return stored
