from collections import Counter
from statistics import NormalDist, stdev

import pytest

from ride_the_bus.analysis.estimates import Measured, average_of


def test_a_share_has_wilsons_interval():
    assert Measured(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Measured(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert (Measured(0, 0).share, Measured(0, 0).interval) == (None, (0, 1))


def test_an_average_has_the_textbook_interval():
    values = [0, 0, 2, 3, 16]
    margin = NormalDist().inv_cdf(0.975) * stdev(values) / 5**0.5
    assert average_of(Counter(values)).interval == pytest.approx((4.2 - margin, 4.2 + margin))
    assert average_of(Counter([3])) == (3, (float("-inf"), float("inf")))
