"""How often, and how many at once, one address may do something."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cachetools import LRUCache

from ..errors import Refusal

_HOUR = 3_600
_MAX_ADDRESSES = 20_000
_MAX_REPEATS = 24  # Enough for a stale page on every phone at a party, too few to help a guesser.


class _Account(NamedTuple):
    """Each use costs an address some seconds. It is refused while it owes a whole hour."""

    repaid_at: float = -math.inf
    """The time at which it will owe nothing."""
    paid_for: tuple[str, ...] = ()


class Throttle:
    """An hour's allowance can be spent at once, and comes back evenly over the hour."""

    def __init__(
        self, per_hour: int, what: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._cost = _HOUR / per_hour
        self._message = f"This address has reached its limit of {per_hour} {what} an hour."
        self._clock = clock
        self._accounts: LRUCache[str, _Account] = LRUCache(_MAX_ADDRESSES)

    def check(self, address: str) -> None:
        wait = self._debt(address) + self._cost - _HOUR
        if wait > 0.001:  # Rounding must not cost anyone the last of their allowance.
            raise Refusal("too-many", self._message, retry_after=math.ceil(wait))

    def spend(self, address: str, item: str | None = None) -> None:
        """An `item` that the address has lately paid for is free."""
        self.check(address)
        paid_for = self._accounts.get(address, _Account()).paid_for
        if item in paid_for:
            return
        if item is not None:
            paid_for = (item, *paid_for)[:_MAX_REPEATS]
        repaid_at = self._clock() + self._debt(address) + self._cost
        self._accounts[address] = _Account(repaid_at, paid_for)

    def _debt(self, address: str) -> float:
        return max(self._accounts.get(address, _Account()).repaid_at - self._clock(), 0)


class SocketQuota:
    def __init__(self, in_all: int, per_address: int) -> None:
        self._free = in_all
        self._per_address = per_address
        self._open: Counter[str] = Counter()

    @contextmanager
    def hold(self, address: str) -> Iterator[None]:
        if not self._free or self._open[address] >= self._per_address:
            raise Refusal("too-many", "Too many sockets are open.", retry_after=10)
        self._free -= 1
        self._open[address] += 1
        try:
            yield
        finally:
            self._free += 1
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]
