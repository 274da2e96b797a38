"""What whole tours are like to play, and whether ten in a row weigh on a room.

`python -m benchmarks.tours [scores] [waiting] [growth]`. Everyone has a phone of their own.
"""

import gc
import json
import sys
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from ride_the_bus.analysis.computers import next_move
from ride_the_bus.engine.moves import FLIP
from ride_the_bus.rooms.codec import write_room
from ride_the_bus.rooms.evening import standings, tour
from ride_the_bus.rooms.model import Room, Side
from ride_the_bus.rooms.model.tour import LENGTHS
from ride_the_bus.rooms.play import dealing, seals, turns
from ride_the_bus.ui.game.pauses import present

from .tapping import Screen, post, steps
from .targets import report

PLAYERS = (2, 6, 16)
TOURS_SIMULATED = 100
# Drawing every phone's screens is slow, so a crowd plays fewer of those.
TOURS_TAPPED = {2: 10, 6: 5, 16: 2}
MOST_IDLE_SCREENS = 3
MOST_GROWTH = 1.1
SIDES: tuple[Side, ...] = ("yes", "no")


def lobby(players: int) -> Room:
    host, *guests = (f"Player {number}" for number in range(1, players + 1))
    room = post(None, host, "/", {"do": "room"}, Random(1))
    for phone in guests:
        room = post(room, phone, f"/join/{room.code}", {"name": phone}, Random(1))
    return room


def scores() -> None:
    print("| Players | Stops | Sips each | 9 in 10 at most | Estimate | Lead changes |")
    for players in PLAYERS:
        for length in LENGTHS:
            room, rng = lobby(players), Random(f"{players} {length}")
            tours = [simulated(room, length, rng) for _ in range(TOURS_SIMULATED)]
            sips = [each.penalties for _, end in tours for each in end.evening.totals.values()]
            changes = mean(not leaders(last_map) & leaders(end) for last_map, end in tours)
            print(
                f"| {players} | {length} | {mean(sips):.1f} | {quantiles(sips, n=10)[-1]:.0f}"
                f" | {tour.estimate(room, length).sips:.1f} | {changes:.0%} |",
                flush=True,
            )


def simulated(room: Room, length: int, rng: Random) -> tuple[Room, Room]:
    """The room before the last stop and on the podium. Everyone plays as a normal computer does."""
    host = room.host
    assert host
    room = last_map = tour.start(room, host, room.moment, length, rng)
    while room.tour:
        if (game := room.game) is None:
            last_map, room = room, dealing.deal(room, host, room.moment, rng)
        elif game.is_over:
            room = dealing.to_lobby(room, host, room.moment)
        elif room.step.is_taking_sides:
            seat = seals.unsealed(room)[0]
            phone = room.person_at(seat).device
            assert phone
            room = seals.seal_side(room, phone, room.moment, seat, rng.choice(SIDES), rng)
        else:
            room = turns.play_entry(room, next_move(game, "normal", rng), None, rng)
    return last_map, room


def leaders(room: Room) -> set[int]:
    return {each.person.id for each in standings.ranked(room, room.evening) if each.place == 1}


def waiting() -> None:
    for players, tours in TOURS_TAPPED.items():
        rng = Random(players)
        waits = Counter(wait for _ in range(tours) for wait in waits_in(lobby(players), rng))
        name = f"Screens in a row with nothing to tap, {players} players"
        report(name, max(waits), MOST_IDLE_SCREENS, "")
        print("  How many waits had each length:", dict(sorted(waits.items())), flush=True)


def waits_in(room: Room, rng: Random) -> Iterator[int]:
    """The length of each run of screens on which a phone has nothing to tap."""
    idle = [0] * len(room.phones)
    for latest, screens in tapped(room, LENGTHS[-1], rng):
        # On the results and the map, only the host's button counts. The host's phone comes first.
        can_tap = [can_play(screen) for screen in screens] or [at == 0 for at in range(len(idle))]
        for phone, has_a_button in enumerate(can_tap):
            if has_a_button and idle[phone]:
                yield idle[phone]
            idle[phone] = 0 if has_a_button else idle[phone] + (not is_a_flip(latest))
    yield from filter(None, idle)


def can_play(screen: Screen) -> bool:
    return any(tap != ("do", "read") for tap in screen.taps)


def is_a_flip(room: Room) -> bool:
    """Whether the screen waits for a card that nobody calls, or lingers on one."""
    shown, game = present(room, None), room.game
    if shown is None or game is None or (room.step.is_taking_sides and not shown.paused):
        return False
    if shown.paused:
        return game.last is not None and game.last.move == FLIP
    return FLIP in game.moves


def tapped(room: Room, length: int, rng: Random) -> Iterator[tuple[Room, list[Screen]]]:
    """Every phone's game screen, up to the last results. There are none between two games."""
    room = by_host(room, rng, do="tour", stops=length)
    while room.tour:
        for latest, screens in steps(room, rng):
            yield latest, screens
        room = by_host(latest, rng, do="lobby")
        if room.tour:
            yield room, []
            room = by_host(room, rng, do="ride-on", stop=room.tour.number)


def by_host(room: Room, rng: Random, **fields: object) -> Room:
    assert room.host
    form = {**room.moment._asdict(), "sure": "yes", **fields}
    return post(room, room.host, f"/play/{room.id}", {k: str(v) for k, v in form.items()}, rng)


def growth() -> None:
    tracemalloc.start()
    room, stored, in_use = lobby(3), [], []
    for _ in range(10):
        room, _seconds = timed(room)
        stored.append(len(json.dumps(write_room(room))))
        gc.collect()
        in_use.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    report("Memory, after ten tours over after one", in_use[-1] / in_use[0], MOST_GROWTH, "x")
    report("The stored room", stored[-1] / stored[0], MOST_GROWTH, "x")
    after_one, _seconds = timed(lobby(3))
    ratio = median(timed(room)[1] / timed(after_one)[1] for _ in range(7))
    report("Time for a move, with its screens", ratio, MOST_GROWTH, "x")


def timed(room: Room) -> tuple[Room, float]:
    """The room after one more tour, always on the same cards, and the CPU seconds for a move."""
    started, moves = process_time(), 0
    for latest, _screens in tapped(room, LENGTHS[1], Random(1)):
        room, moves = latest, moves + 1
    return room, (process_time() - started) / moves


def main() -> None:
    parts = {"scores": scores, "waiting": waiting, "growth": growth}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"No such part: {', '.join(sorted(unknown))}. Choose from: {', '.join(parts)}.")
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
