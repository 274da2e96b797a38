"""A revision is the number of one save of a room.

It is based on the time in microseconds and is not a simple count. So after a failover or a restore
has lost some saves, a new save never gets the number of a lost one.
"""

import time
from secrets import randbelow


def next_after(revision: int) -> int:
    """The random part keeps numbers different even if the system clock has been set back."""
    return max(revision, time.time_ns() // 1000) + 1 + randbelow(1000)


def lineage(revision: int, ancestors: str) -> list[int]:
    """This revision and those before it, the newest first.

    The column `ancestors` has a space after each number. It is cut to a fixed length, so whatever
    follows the last space is incomplete.
    """
    return [revision, *map(int, ancestors.split(" ")[:-1])]
