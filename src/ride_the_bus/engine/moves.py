"""What a player can do."""

from typing import NamedTuple

from .players import MAX_SEATS, Player
from .questions import ALL_CALLS


class Move(NamedTuple):
    """`seat` is who is given to, is invited or leaves; `newcomer` is who joins.

    A give with no `amount` gives all that is owed.
    """

    name: str
    seat: int | None = None
    newcomer: Player | None = None
    amount: int | None = None


FLIP, KEEP, STOP = Move("flip"), Move("keep"), Move("stop")
BELIEVE, DOUBT = Move("believe"), Move("doubt")
BANK = Move("bank")
CALLS = {call: Move(call) for call in ALL_CALLS}
GIVES = tuple(Move("give", seat) for seat in range(MAX_SEATS))
INVITES = tuple(Move("invite", seat) for seat in range(MAX_SEATS))
MOVE_NAMES = (
    *ALL_CALLS,
    "give",
    "keep",
    "stop",
    "join",
    "leave",
    "believe",
    "doubt",
    "bank",
    "invite",
)
