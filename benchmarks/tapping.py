"""Rooms played at random through their real screens and forms, with no server."""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ride_the_bus import ui
from ride_the_bus.rooms.model import Room
from ride_the_bus.ui.request import Accepted, Page, Request

# The form under the thumb, and the timer's form if one follows it.
_CONTROLS = re.compile(r'<form id="moves".*?</form>(\s*<form.*?</form>)?', re.DOTALL)
_NO_SCRIPT = re.compile(r"<noscript>.*?</noscript>", re.DOTALL)
_FIELD = re.compile(r'<(input|button)\b[^>]*? name="(\w+)" value="(\w+)"([^>]*)>')


class Screen(NamedTuple):
    stage: str
    fields: dict[str, str]
    taps: list[tuple[str, str]]
    """The buttons under the thumb. Skip, Nudge and the menu are not among them."""
    timers: list[tuple[str, str]]

    @property
    def choices(self) -> list[tuple[str, str]]:
        """The taps that the table waits for."""
        return [tap for tap in self.taps if tap[0] != "guess" and tap != ("do", "read")]


def read_screen(html: str) -> Screen | None:
    """None for the results."""
    stage, form = re.search(r"stage-([\w-]+)", html), _CONTROLS.search(html)
    if not (stage and form):
        return None
    screen = Screen(stage[1], {}, [], [])
    for tag, name, value, rest in _FIELD.findall(_NO_SCRIPT.sub("", form[0])):
        if tag == "input":
            screen.fields[name] = value
        else:
            (screen.timers if "data-timer" in rest else screen.taps).append((name, value))
    return screen


def drawn(room: Room, phone: str, language: str = "en") -> str:
    page = ui.show(
        Request(f"/play/{room.id}", device=phone, languages=language, fragment=True), room
    )
    assert isinstance(page, Page)
    return page.body


def phones_in(room: Room) -> list[str]:
    return list(room.phones)


def post(room: Room | None, phone: str, path: str, fields: dict[str, str], rng: Random) -> Room:
    answer = ui.submit(Request(path, fields=fields, device=phone), room, rng)
    assert isinstance(answer, Accepted)
    assert answer.room, f"{fields} changed nothing."
    return answer.room


def dealt(game: str, pace: str, seats: int, rng: Random) -> Room:
    host, *guests = (f"Player {number}" for number in range(1, seats + 1))
    room = post(None, host, "/", {"do": "room", "game": game}, rng)
    for phone in guests:
        room = post(room, phone, f"/join/{room.code}", {"name": phone}, rng)
    lobby = {"number": "0", "version": "-1", "game": game}
    for action in pace, "deal":
        room = post(room, host, f"/play/{room.id}", {"do": action, **lobby}, rng)
    return room


def steps(room: Room, rng: Random) -> Iterator[tuple[Room, list[Screen]]]:
    """The room and every phone's screen, each time that the game moves on, up to the results."""
    phones = phones_in(room)
    while True:
        screens = [screen for phone in phones if (screen := read_screen(drawn(room, phone)))]
        yield room, screens
        if not screens:
            return
        step = step_of(room)
        for phone in sorted(phones, key=lambda each: not screens[phones.index(each)].choices):
            while step_of(room) == step:
                screen, seals = read_screen(drawn(room, phone)), room.step.seals
                assert screen
                is_sealed = any(s.is_complete and phones[s.seat] == phone for s in seals)
                if is_sealed or not (buttons := screen.choices or screen.timers):
                    break
                name, value = rng.choice(buttons)
                room = post(room, phone, f"/play/{room.id}", screen.fields | {name: value}, rng)
        assert step_of(room) != step, "Nobody can move."


def step_of(room: Room) -> tuple[object, ...]:
    """Neither a pause nor taking sides is a move, but each has a screen of its own."""
    return room.moment, room.seen, room.step.is_taking_sides
