"""Every figure of one rule set, in a new process so that nothing is cached."""

from multiprocessing import get_context
from statistics import median

from ride_the_bus.analysis.solver import solve
from ride_the_bus.cli.odds_json import write_solution
from ride_the_bus.engine.rules import PRESETS, Rules

from .targets import cpu_ms, report

RUNS = 5
LONG_ROW = PRESETS["bussen"]._replace(bus_length=10)


def solve_ms(rules: Rules) -> float:
    return cpu_ms(lambda: write_solution(solve(rules), None))


def cold_ms(rules: Rules) -> float:
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        return median(pool.map(solve_ms, [rules] * RUNS, chunksize=1))


def main() -> None:
    for name, rules in PRESETS.items():
        report(f"Solve {name}", cold_ms(rules), 50, "ms")
    for tie in ("lose", "redraw", "higher"):
        report(f"Solve a ten-call row, tie={tie}", cold_ms(LONG_ROW._replace(tie=tie)), 200, "ms")


if __name__ == "__main__":
    main()
