"""Frames dropped while the show plays, on a phone and on a television with a 4x slower CPU."""

import json
from collections import Counter, defaultdict
from random import Random

import httpx
from playwright.sync_api import Browser, Page

from harness.chromium import viewport
from harness.servers import Server

from .browsing import slow_down
from .line import Line
from .parties import Party, open_room
from .tapping import read_screen

SEATS = 8
PAGES = {"phone": "", "television": "/table"}
# A frame can be reported more than once. The first of these that it has counts.
FATES = {
    "STATE_PRESENTED_PARTIAL": "partial",
    "STATE_PRESENTED_ALL": "whole",
    "STATE_DROPPED": "dropped",
}

# A beat holds the last screen, and a spotlight comes a moment after its card.
_STILLNESS = """async () => {
  for (let still = 0; still < 5; still++) {
    await new Promise((resume) => setTimeout(resume, 200));
    if (document.querySelector(".game.held, body > .spotlight")) still = 0;
  }
}"""
_FINALE = "Promise.allSettled(document.getAnimations().map(({finished}) => finished))"


async def dealt(server: Server) -> Party:
    async with Line(server.port) as line:
        return await open_room(line, SEATS, 0, pace="at-once")


def play(server: Server, party: Party, watching: Page) -> None:
    """To the results. Every phone taps at random, and then the show has its time."""
    rng, is_over = Random(1), False
    with httpx.Client(base_url=server.url, headers={"x-screen": "1"}, trust_env=False) as client:
        while not is_over:
            phones = [{"cookie": f"device={token}"} for token in party.tokens]
            screens = [read_screen(client.get(party.path, headers=each).text) for each in phones]
            is_over = not any(screens)
            for phone, screen in zip(phones, screens, strict=True):
                if screen and (buttons := screen.choices or screen.timers):
                    name, value = rng.choice(buttons)
                    client.post(party.path, headers=phone, data=screen.fields | {name: value})
            watching.evaluate(_STILLNESS)
    watching.evaluate(_FINALE)


def count_frames(trace: bytes) -> Counter[str]:
    """The frames that had something new to show, by the compositor's own report of each.

    A partial one moved the running animations on, but came too soon for the page's own change.
    """
    states = defaultdict(set)
    for event in json.loads(trace)["traceEvents"]:
        if frame := event.get("args", {}).get("frame_reporter"):
            states[event["pid"], frame["frame_sequence"]].add(frame["state"])
    fates = (next((FATES[s] for s in FATES if s in each), None) for each in states.values())
    return Counter(filter(None, fates))


def percent_dropped(browser: Browser, server: Server, party: Party, size: str) -> float:
    with browser.new_context(viewport=viewport(size)) as context:
        context.add_cookies([{"name": "device", "value": party.tokens[0], "url": server.url}])
        page = context.new_page()
        page.goto(server.url + party.path + PAGES[size], wait_until="networkidle")
        slow_down(context.new_cdp_session(page))
        browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
        play(server, party, page)
        frames = count_frames(browser.stop_tracing())
    return 100 * frames["dropped"] / frames.total()
