"""Timing some work, and printing a figure beside its target."""

from collections.abc import Callable
from statistics import median
from time import process_time


def cpu_ms(work: Callable[[], object], runs: int = 1) -> float:
    """The median CPU time, which other programs disturb less than they do the clock."""

    def once() -> float:
        start = process_time()
        work()
        return (process_time() - start) * 1000

    return median(once() for _ in range(runs))


def report(name: str, figure: float, at_most: float, unit: str) -> None:
    verdict = "met" if figure <= at_most else "MISSED"
    print(f"{name:<62} {figure:7.2f} {unit:<2}  target {at_most:g} {unit}: {verdict}")
