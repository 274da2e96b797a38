"""The largest screen that a phone is sent in a room of 16, in every game and language."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from ride_the_bus.engine.players import MAX_SEATS
from ride_the_bus.engine.rules import PRESETS
from ride_the_bus.ui.words.language import language_names

from .tapping import dealt, drawn, phones_in, steps
from .targets import report

PACES = ("at-once", "in-turns")


class Push(NamedTuple):
    size: int
    stage: str
    html: str


def largest_pushes(game: str, pace: str, rng: Random) -> Iterator[Push]:
    """One for each step. The phone with the longest English is measured in every language."""
    for room, screens in steps(dealt(game, pace, MAX_SEATS, rng), rng):
        phone = max(phones_in(room), key=lambda each: len(drawn(room, each)))
        for language in language_names():
            html = drawn(room, phone, language)
            yield Push(len(html.encode()), screens[0].stage if screens else "results", html)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(PRESETS), help="by default all")
    parser.add_argument("--keep", type=Path, help="a folder for the largest screen of each stage")
    options, rng = parser.parse_args(), Random(1)
    for game in options.games:
        pushes = (each for pace in PACES for each in largest_pushes(game, pace, rng))
        by_stage = {push.stage: push for push in sorted(pushes)}
        stages = ", ".join(f"{stage} {push.size / 1000:.1f}" for stage, push in by_stage.items())
        report(f"{game}: {stages}", max(by_stage.values()).size / 1000, 8, "KB")
        if options.keep:
            options.keep.mkdir(parents=True, exist_ok=True)
            for stage, push in by_stage.items():
                (options.keep / f"{game}-{stage}.html").write_text(push.html, "utf-8")


if __name__ == "__main__":
    main()
