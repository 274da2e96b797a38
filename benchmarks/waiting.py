"""Rooms of eight, played through their screens: how often the table waits, and who sits idle."""

import argparse
from itertools import groupby
from random import Random

from .tapping import Screen, dealt, steps
from .targets import report

SEATS = 8
GAMES = ("party", "classic", "bussen", "busfahrer", "family")
UNCOUNTED = ("pyramid", "tiebreak")


def waits(game: list[list[Screen]]) -> int:
    """Before the bus, and apart from the pyramid and tie-breaks."""
    return sum(step[0].stage == "calls" and any(each.choices for each in step) for step in game)


def longest_idle_run(game: list[list[Screen]]) -> int:
    def is_idle(screen: Screen) -> bool:
        return not screen.taps and screen.stage not in UNCOUNTED

    runs = (
        len(list(run))
        for screens in zip(*game, strict=True)
        for idle, run in groupby(screens, is_idle)
        if idle
    )
    return max(runs, default=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of each kind")
    count, rng = parser.parse_args().games, Random(1)

    def play(game: str, pace: str) -> list[list[list[Screen]]]:
        rooms = (dealt(game, pace, SEATS, rng) for _ in range(count))
        return [[screens for _, screens in steps(room, rng) if screens] for room in rooms]

    in_turns = max(map(waits, play("party", "in-turns")))
    played = {game: play(game, "at-once") for game in GAMES}
    name = f"party: the table waits before the bus ({in_turns} in turns)"
    report(name, max(map(waits, played["party"])), 4, "")
    for game, games in played.items():
        name = f"{game}: screens in a row with nothing to tap"
        report(name, max(map(longest_idle_run, games)), 3, "")
    print("Waits in the calls:", {game: max(map(waits, games)) for game, games in played.items()})


if __name__ == "__main__":
    main()
