"""Whole evenings and daily rides on a real server, played at random through their screens."""

import asyncio
import secrets
from collections import Counter
from random import Random

from ride_the_bus.rooms.play.clock import CLOCKS

from .line import Line
from .parties import SEATS, find
from .phones import watch
from .tapping import Screen, read_screen

CLOCK = min(filter(None, CLOCKS))


class Evening:
    """One room's phones. `tally` counts what they have done, so that a run can show its reach."""

    def __init__(self, port: int, line: Line, rng: Random, tally: Counter[str]) -> None:
        self._port, self._line, self._rng, self._tally = port, line, rng, tally
        self._tokens = [secrets.token_urlsafe(32) for _ in range(SEATS)]
        self._path = ""

    async def play(self, games: list[str]) -> None:
        """With a table view, a phone that is replaced, a clock that runs out, and a podium."""
        lobby = await self._open("/setup", do="room", name0="Ada", game="party")
        invitation = find(rb"(/join/[A-Z]+)", lobby)
        for seat, token in enumerate(self._tokens[1:], 1):
            await self._line.submit(invitation, token, name=f"Guest {seat}")
        await self._replace_a_phone(invitation)
        async with asyncio.TaskGroup() as tasks:
            pages = [("/table", ""), *(("", token) for token in self._tokens)]
            watchers = [tasks.create_task(self._watch(*page)) for page in pages]
            await self._as_host(do="clock", seconds=CLOCK)
            for game in games:
                await self._as_host(do="deal", game=game)
                if game == games[0]:
                    await self._let_the_clock_run_out()
                await self._play_out(self._tokens)
            await self._as_host(do="podium")
            picture = await self._line.get(f"{self._path}/picture", self._tokens[0])
            self._tally["podiums"] += b"<svg" in picture.body[:100]
            for watcher in watchers:
                watcher.cancel()

    async def ride_todays(self) -> None:
        await self._open("/daily")
        await self._play_out(self._tokens[:1])
        self._tally["daily rides"] += 1

    async def _open(self, path: str, **form: object) -> bytes:
        answer = await self._line.submit(path, self._tokens[0], **form)
        self._path = find(rb"x-location: (\S+)", answer.head)
        return answer.body

    async def _watch(self, page: str, token: str) -> None:
        async with await watch(self._port, self._path + page, token) as socket:
            async for _ in socket:
                self._tally["pushes"] += 1

    async def _as_host(self, **form: object) -> bytes:
        page = (await self._line.get(self._path, self._tokens[0])).body
        moment = {
            name: find(rb'name="%b" value="(-?\d+)"' % name.encode(), page)
            for name in ("number", "version")
        }
        return (await self._line.submit(self._path, self._tokens[0], **moment, **form)).body

    async def _replace_a_phone(self, invitation: str) -> None:
        self._tokens[1] = secrets.token_urlsafe(32)
        await self._line.submit(invitation, self._tokens[1], name="Guest 1")
        asked = (await self._line.get(self._path, self._tokens[0])).body
        claimant = find(rb'name="claimant" value="([\w-]+)"', asked)
        await self._as_host(do="claim", claimant=claimant, answer="yes")
        self._tally["seats claimed"] += 1

    async def _let_the_clock_run_out(self) -> None:
        await asyncio.sleep(CLOCK)
        screen = read_screen((await self._as_host(do="time")).decode())
        assert screen
        self._tally["clocks run out"] += screen.fields["version"] != "0"

    async def _play_out(self, tokens: list[str]) -> None:
        while True:
            for token in tokens:
                html = (await self._line.get(self._path, token)).body.decode()
                if not (screen := read_screen(html)):
                    return
                if "verdict sealed" not in html:
                    await self._tap(screen, token)

    async def _tap(self, screen: Screen, token: str) -> None:
        if buttons := screen.taps or screen.timers:
            name, value = self._rng.choice(buttons + screen.timers)
            await self._line.submit(self._path, token, **screen.fields, **{name: value})
            self._tally["seals"] += "part" in screen.fields
            self._tally["claims answered"] += value in ("believe", "doubt")
