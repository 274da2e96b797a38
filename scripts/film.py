"""Film a seeded room, on its television and one phone: `python -m scripts.film --help`."""

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import chain
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from benchmarks.tapping import read_screen, step_of
from harness.chromium import SIZES, launch, viewport
from ride_the_bus.engine.rules import PRESETS
from ride_the_bus.rooms.model.tour import LENGTHS
from tests.browser.studio import Studio
from tests.ui.scenes import EIGHT, TELEVISION

NAMES = (*EIGHT, "Inés", "Jo", "Kofi", "Lu", "Maximiliane", "Noor", "Olly", "Pia")
# Milliseconds.
THINKING = 1500

_ON_STAGE = """() => document.querySelector("body > .spotlight")?.dataset.kind
  ?? (document.querySelector(".held") ? "beat" : "")"""


class Film:
    """The television hosts, and the first name is the phone's."""

    def __init__(
        self, browser: Browser, names: Sequence[str], phone: str, seed: int, step: int
    ) -> None:
        self.names, self.seed, self.step = names, seed, step
        self.studio = Studio(rng=Random(seed))
        self.studio.submit(TELEVISION, "/", do="television")
        self.television = browser.new_page(viewport=viewport("television"), device_scale_factor=0.5)
        self.studio.open(self.television, TELEVISION, "/table")
        self._join(names[0])
        self.phone = self.studio.open(browser.new_page(viewport=viewport(phone)), names[0])

    def board(self) -> Iterator[str]:
        for name in self.names[1:]:
            self._join(name)
            yield from self.wait(300)

    def host(self, **fields: str) -> None:
        number, version = self.studio.room.moment
        self.studio.submit(TELEVISION, number=str(number), version=str(version), **fields)

    def play(self, game: str) -> Iterator[str]:
        self.host(do="deal", game=game)
        yield from self.to_the_results()

    def to_the_results(self) -> Iterator[str]:
        while self.television.locator(".game").count() or not self.studio.room.game.is_over:
            yield from self.wait(THINKING)
            if not self.television.evaluate(_ON_STAGE):
                step = step_of(self.studio.room)
                for name in reversed(self.names):
                    if step_of(self.studio.room) == step:
                        self._tap(name)

    def wait(self, milliseconds: int) -> Iterator[str]:
        """For each step of time, the moment that the television is having, if any."""
        for _ in range(milliseconds // self.step):
            self.studio.run(self.step, self.step)
            yield self.television.evaluate(_ON_STAGE)

    def frame(self, height: int) -> Image.Image:
        """The two screens side by side."""
        shots = [Image.open(BytesIO(page.screenshot())) for page in (self.television, self.phone)]
        widths, gap = [shot.width * height // shot.height for shot in shots], height // 40
        frame = Image.new("RGB", (sum(widths) + gap, height), "white")
        for shot, width, left in zip(shots, widths, (0, widths[0] + gap), strict=True):
            frame.paste(shot.resize((width, height), Image.Resampling.LANCZOS), (left, 0))
        return frame

    def _join(self, name: str) -> None:
        self.studio.submit(name, f"/join/{self.studio.room.code}", name=name)

    def _tap(self, name: str) -> None:
        html = self.studio.screen_of(name)
        screen = read_screen(html)
        if not screen or not screen.taps or screen.timers or "verdict sealed" in html:
            return
        # Most people follow the odds, most of the time.
        odds = dict(re.findall(r'value="(\w+)"(?:(?!<button).)*?~(\d+)%', html))
        weights = [1 + int(odds.get(value, 0)) ** 2 for _, value in screen.taps]
        rng = Random(f"{self.seed} {name} {screen.fields}")
        [(field, value)] = rng.choices(screen.taps, weights)
        self.studio.submit(name, **screen.fields, **{field: value})


def stills(film: Film, moments: Iterator[str]) -> Iterator[Image.Image]:
    """The middle of the first few moments of each kind, and now and then a quiet frame."""
    seen: Counter[str] = Counter()
    last, steps = "", 0
    for at, moment in enumerate(moments):
        last, steps = moment, steps + 1 if moment == last else 0
        seen[moment] += steps == 0
        is_middle = moment and steps == (2 if moment == "beat" else 4)
        if (is_middle and seen[moment] in (1, 4)) or (not moment and at % 37 == 3):
            yield film.frame(360)


def contact_sheets(frames: list[Image.Image], name: str) -> None:
    """Ten frames to a sheet, in screenshots/."""
    width, height = (side + 12 for side in frames[0].size)
    Path("screenshots").mkdir(exist_ok=True)
    for first in range(0, len(frames), 10):
        sheet = Image.new("RGB", (2 * width, 5 * height), "grey")
        for at, frame in enumerate(frames[first : first + 10]):
            sheet.paste(frame, (at % 2 * width, at // 2 * height))
        sheet.save(Path("screenshots", f"{name}-{first // 10 + 1}.png"))


def evening(film: Film, games: list[str]) -> None:
    frames = list(stills(film, film.board()))
    for number, game in enumerate(games, 1):
        frames += [*stills(film, chain(film.play(game), film.wait(5000))), film.frame(360)]
        if number == len(games):
            film.host(do="podium")
            frames += [*stills(film, film.wait(5000)), film.frame(360)]
        contact_sheets(frames, f"film-{len(film.names)}-{game}")
        frames = []


def tour(film: Film, stops: int) -> None:
    """A sheet for each stop, which ends on the map or the podium."""
    frames = list(stills(film, film.board()))
    film.host(do="tour", stops=str(stops))
    for number in range(1, stops + 1):
        started = film.studio.seconds
        frames += [*stills(film, chain(film.to_the_results(), film.wait(3000))), film.frame(360)]
        print(f"Stop {number} took {film.studio.seconds - started:.0f} seconds.", flush=True)
        film.host(do="lobby")
        frames += [*stills(film, film.wait(5000)), film.frame(360)]
        contact_sheets(frames, f"film-{len(film.names)}-tour-stop{number}")
        frames = []
        film.host(do="ride-on", stop=str(number + 1))


def readme(browser: Browser) -> None:
    """One game of Party, cut to fit 1.5 MB. This seed has a crash and an escape."""
    film = Film(browser, NAMES[:5], "phone", seed=58, step=125)
    frames: list[Image.Image] = []
    for at, moment in enumerate(
        chain(film.board(), film.wait(1500), film.play("party"), film.wait(2500))
    ):
        if 5 < film.studio.room.moment.version <= 15:
            continue  # The second and third questions.
        # A whole screen in motion costs the most, so it gets every other frame.
        frame = frames[-1] if moment not in ("", "beat") and at % 2 else film.frame(350)
        if frames[-5:] != [frame] * 5:
            frames.append(frame)
    first, *rest = frames + frames[-1:] * 16
    first.save(
        "docs/game.webp",
        save_all=True,
        append_images=rest,
        duration=film.step,
        quality=42,
        kmin=len(rest),  # No key frame but the first.
        kmax=len(rest) + 1,
        method=4,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=[*PRESETS, "tour", "readme"])
    parser.add_argument("--stops", type=int, default=LENGTHS[0], choices=LENGTHS, help="of a tour")
    parser.add_argument("--seats", type=int, default=8, choices=range(2, len(NAMES) + 1))
    parser.add_argument("--phone", default="small", choices=list(SIZES))
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        if options.games == ["readme"]:
            readme(browser)
        else:
            film = Film(browser, NAMES[: options.seats], options.phone, options.seed, step=300)
            if options.games == ["tour"]:
                tour(film, options.stops)
            else:
                evening(film, options.games)


if __name__ == "__main__":
    main()
