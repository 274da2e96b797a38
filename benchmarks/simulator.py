"""`odds --simulate` as a user runs it: by the clock, start-up included, on all cores."""

import resource
import subprocess
import sys
from time import perf_counter

from .targets import report


def run(turns: int) -> tuple[float, int]:
    """The seconds taken, and the peak memory of the largest process so far."""
    command = f"-m ride_the_bus odds --game family --simulate {turns} --seed 1".split()
    start = perf_counter()
    subprocess.run([sys.executable, *command], stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss


def main() -> None:
    seconds, short_memory = run(30_000)
    report("Simulate 30,000 turns", seconds, 2, "s")
    seconds, long_memory = run(1_000_000)
    report("Simulate 1,000,000 turns", seconds, 30, "s")
    report("Peak memory, the long run over the short", long_memory / short_memory, 1.1, "x")


if __name__ == "__main__":
    main()
