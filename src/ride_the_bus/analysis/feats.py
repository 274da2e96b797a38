"""What each player did in a game that is worth an award, in figures that add up over an evening."""

from typing import NamedTuple

from ..engine.events import Boarded, Called, Ended, Gave
from ..engine.odds import Odds
from ..engine.questions import SET_SIZE
from ..engine.view import View
from .claims import conduct_in
from .recap import WeighedCall, recap


class Feats(NamedTuple):
    rides: int = 0
    clean_escapes: int = 0
    jackpots: int = 0
    bluffs_believed: int = 0
    bluffs_caught: int = 0
    """Other people's."""
    given: int = 0
    streak: int = 0
    """The most right calls in a row, in one game."""
    longest_shot: int = 100
    """The lowest odds of a right call, in percent."""
    surest_miss: int = 0
    """The highest odds of a wrong one."""

    def then(self, later: "Feats") -> "Feats":
        return Feats(*(mine + more for mine, more in zip(self, later, strict=True)))._replace(
            streak=max(self.streak, later.streak),
            longest_shot=min(self.longest_shot, later.longest_shot),
            surest_miss=max(self.surest_miss, later.surest_miss),
        )


def feats_in(view: View) -> list[Feats]:
    """By seat, for a game that is over."""
    seats = [
        Feats(
            bluffs_believed=sum(claim.is_bluff and claim.is_laid for claim in did.claims),
            bluffs_caught=did.doubted_rightly,
            longest_shot=_percent(played.boldest) if played.boldest else 100,
            surest_miss=_percent(played.cruellest) if played.cruellest else 0,
        )
        for did, played in zip(conduct_in(view), recap(view), strict=True)
    ]
    in_a_row = [0] * len(seats)
    for event in (event for entry in view.log() for event in entry.events):
        match event:
            case Called(seat=seat) if event.call != "flip" and not event.redrawn:
                in_a_row[seat] = in_a_row[seat] + 1 if event.right else 0
                is_jackpot = event.stage == "trips" and event.right and len(event.cards) == SET_SIZE
                feat = Feats(streak=in_a_row[seat], jackpots=int(is_jackpot))
            case Gave(seat=seat):
                feat = Feats(given=event.amount)
            case Boarded(seat=seat):
                feat = Feats(rides=1)
            case Ended(ending="escaped", crashes=0, rider=int(seat)):
                feat = Feats(clean_escapes=1)
            case _:
                continue
        seats[seat] = seats[seat].then(feat)
    return seats


def _percent(call: WeighedCall) -> int:
    return Odds(*call.chance.as_integer_ratio()).percent
