"""Moving what a browser remembers to another browser, in a link.

The link holds a memory like the cookie's, with only the parts below. To carry something more, add
a function to `_MERGES`, and a line about it to `_contents` in pages/transfer.py.
"""

import re
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from urllib.parse import unquote

from ...engine.errors import BadInput, translatable
from ...engine.players import name_key
from ...rooms.people.roster import PHONE_SEATS
from . import saved_games, streaks
from .cookie import (
    MAX_SAVED_GAMES,
    Best,
    DailyRide,
    Memory,
    parse_memory,
    read_memory,
    write_memory,
)
from .daily import DAYS_KEPT, today, with_daily

MAX_LINK_LENGTH = 4000

_LONGEST_PLAUSIBLE_STREAK = 100 * 365
_DATA_IN_A_LINK = re.compile(r"data=([\w.-]*)")


def packed(memory: Memory, now: float) -> str:
    """What the link holds. It is merged into an empty memory, so that nothing else can slip in."""
    return write_memory(_merged(Memory(), memory, today(memory, now)))


def unpacked(text: str) -> Memory:
    """`text` is a link's data, or a whole link that has been pasted."""
    if len(text) > MAX_LINK_LENGTH:
        raise BadInput(
            translatable("This link is too long to be one of ours. Nothing has changed.")
        )
    in_a_link = _DATA_IN_A_LINK.search(unquote(text))
    try:
        return parse_memory(in_a_link[1] if in_a_link else text.strip())
    except ValueError as error:
        raise BadInput(
            translatable(
                "This link is damaged, cut short, or from a newer version of the game. "
                "Nothing has changed. Make a new link on the other phone."
            )
        ) from error


def with_arrival(memory: Memory, arriving: Memory, now: float) -> Memory:
    """The memory as it would be stored with the other one's parts added."""
    return read_memory(write_memory(_merged(memory, arriving, today(memory, now))))


def left_behind(memory: Memory, arriving: Memory) -> list[str]:
    """The names of the arriving saved games that this browser has no place for."""
    games = saved_games.merged(memory.saved_games, arriving.saved_games)
    return [game.name for game in games[MAX_SAVED_GAMES:]]


def _merged(own: Memory, other: Memory, day: date) -> Memory:
    for merge in _MERGES:
        own = merge(own, other, day)
    return own


def _daily_rides(own: Memory, other: Memory, day: date) -> Memory:
    """Each day keeps its higher score. A half-done ride stays behind, with its room."""
    # No time zone is more than two days ahead of another.
    latest, rides = str(day + timedelta(days=2)), dict(own.daily.rides)
    for ridden, (_, score) in other.daily.rides.items():
        known = rides[ridden].score if ridden in rides else None
        if score is not None and ridden <= latest and (known is None or known < score):
            rides[ridden] = DailyRide("", score)
    theirs = other.daily.streak
    is_plausible = theirs.last_day <= latest and theirs.days <= _LONGEST_PLAUSIBLE_STREAK
    streak, longest = streaks.joined(
        [own.daily.streak, theirs] if is_plausible else [own.daily.streak],
        [ridden for ridden, ride in rides.items() if ride.score is not None],
    )
    return with_daily(
        own,
        rides=dict(sorted(rides.items())[-DAYS_KEPT:]),
        streak=streak,
        longest_streak=max(longest, own.daily.longest_streak, other.daily.longest_streak),
    )


def _solo_bests(own: Memory, other: Memory, day: date) -> Memory:
    """Arriving bests count as the least recently played, so they are the first to be dropped."""
    bests = OrderedDict((key, best) for key, best in other.bests.items() if key not in own.bests)
    bests |= own.bests
    for key, (crashes, _) in other.bests.items():
        if key not in own.bests or crashes < own.bests[key].crashes:
            bests[key] = Best(crashes, "")
    return replace(own, bests=bests)


def _names(own: Memory, other: Memory, day: date) -> Memory:
    """Newcomers take the seats that have no name yet, and then any that are left."""
    own = replace(own, room_name=own.room_name or other.room_name, face=own.face or other.face)
    known = {name_key(known_player.name) for known_player in own.known_players}
    newcomers = [
        each for each in other.known_players if each.name and name_key(each.name) not in known
    ]
    if not newcomers:
        return own
    seated = [
        newcomers.pop(0)
        if newcomers and not known_player.name and not known_player.cpu
        else known_player
        for known_player in own.known_players
    ]
    known_players = (*seated, *newcomers)[:PHONE_SEATS]
    if known_players == own.known_players:
        return own
    return replace(own, known_players=known_players, has_unapplied_players=bool(own.phone_room))


def _house_rules(own: Memory, other: Memory, day: date) -> Memory:
    """A game whose rules have been changed here keeps them."""
    added = {
        game: rules
        for game, rules in other.house_rules.items()
        if rules and not own.house_rules.get(game)
    }
    return replace(own, house_rules={**own.house_rules, **added})


def _saved_games(own: Memory, other: Memory, day: date) -> Memory:
    games = saved_games.merged(own.saved_games, other.saved_games)
    return replace(own, saved_games=games[:MAX_SAVED_GAMES])


_MERGES: tuple[Callable[[Memory, Memory, date], Memory], ...] = (
    _daily_rides,
    _solo_bests,
    _names,
    _house_rules,
    _saved_games,
)
