"""Measured figures, each with its 95% interval."""

from collections import Counter
from math import inf, sqrt
from typing import NamedTuple

_Z95 = 1.959964


class Measured(NamedTuple):
    """Something that happened `hits` times in `of` tries."""

    hits: int
    of: int

    @property
    def share(self) -> float | None:
        return self.hits / self.of if self.of else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which also holds for few tries and for rare events."""
        hits, of = self
        if not of:
            return 0.0, 1.0
        centre = hits + _Z95**2 / 2
        spread = _Z95 * sqrt(hits * (of - hits) / of + _Z95**2 / 4)
        tries = of + _Z95**2
        return max(0.0, (centre - spread) / tries), min(1.0, (centre + spread) / tries)


class Average(NamedTuple):
    """A mean, with its 95% interval by the normal approximation."""

    mean: float
    interval: tuple[float, float]


def average_of(counted: Counter[int]) -> Average:
    """One value alone says nothing of how far the next may lie."""
    tries = counted.total()
    mean = sum(value * count for value, count in counted.items()) / tries
    squares = sum((value - mean) ** 2 * count for value, count in counted.items())
    margin = _Z95 * sqrt(squares / (tries - 1) / tries) if tries > 1 else inf
    return Average(mean, (mean - margin, mean + margin))
