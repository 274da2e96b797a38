"""Rooms of Party, opened and joined through the pages, so that any commit can be measured."""

import asyncio
import re
import secrets
from dataclasses import dataclass
from typing import Any

from .line import Line

SEATS = 4
ONE_TURN = ("red", "higher", "outside", "hearts")

_AT_ONCE = 8


@dataclass
class Party:
    path: str
    tokens: list[str]
    calls: int = 0
    number: int = 1

    def next_tap(self) -> tuple[int, dict[str, Any]]:
        """Which seat, and which form. After the last call, the host deals again."""
        made, seats = self.calls, len(self.tokens)
        moment = {"number": self.number, "version": made}
        if made == seats * len(ONE_TURN):
            self.number, self.calls = self.number + 1, 0
            return 0, {"do": "deal", **moment}
        self.calls += 1
        seat, question = divmod(made, len(ONE_TURN))
        return seat, {"move": ONE_TURN[question], **moment}


async def open_room(line: Line, seats: int, calls: int, pace: str = "in-turns") -> Party:
    """A game with a phone for each seat and that many calls made, by default in turns."""
    tokens = [secrets.token_urlsafe(32) for _ in range(seats)]
    lobby = await line.submit("/", tokens[0], do="room", game="party")
    party = Party(find(rb"x-location: (\S+)", lobby.head), tokens)
    invitation = "/join/" + find(rb">([A-Z]{6})<", lobby.body)
    for seat, token in enumerate(tokens[1:], 1):
        await line.submit(invitation, token, name=f"Guest {seat}")
    for action in (pace, "deal"):
        await line.submit(party.path, tokens[0], do=action, number=0, version=-1, game="party")
    for _ in range(calls):
        seat, tap = party.next_tap()
        await line.submit(party.path, tokens[seat], **tap)
    return party


async def seat_parties(port: int, count: int) -> list[Party]:
    """Rooms of four, spread evenly over the calls."""

    async def seat(numbers: range) -> list[Party]:
        async with Line(port) as line:
            stops = SEATS * len(ONE_TURN) + 1
            return [await open_room(line, SEATS, number % stops) for number in numbers]

    shares = await asyncio.gather(*(seat(range(at, count, _AT_ONCE)) for at in range(_AT_ONCE)))
    return [party for share in shares for party in share]


def find(pattern: bytes, text: bytes) -> str:
    found = re.search(pattern, text)
    assert found, text
    return found[1].decode()
