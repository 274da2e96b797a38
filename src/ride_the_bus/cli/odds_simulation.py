"""A simulation shared between the cores, with a progress bar if it is long."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool

from ..analysis.simulator import Simulation, Tally, simulate
from ..engine.rules import Rules

_LONG_RUN = 40  # batches


def simulate_on_all_cores(rules: Rules, turns: int, seed: int | None) -> Simulation:
    return simulate(rules, turns, seed, _spread)


def _spread(play: Callable[[int], Tally], batches: range) -> Iterator[Tally]:
    workers = len(batches[: _cores()])
    if workers == 1:
        yield from _with_progress(map(play, batches), batches)
        return
    # Ctrl-C reaches every process. Only this one answers, by closing the pool.
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from _with_progress(pool.imap_unordered(play, batches), batches)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _with_progress(tallies: Iterable[Tally], batches: range) -> Iterable[Tally]:
    if len(batches) < _LONG_RUN or not sys.stderr.isatty():
        return tallies
    from rich.console import Console
    from rich.progress import track

    return track(tallies, "Playing", len(batches), console=Console(stderr=True), transient=True)
