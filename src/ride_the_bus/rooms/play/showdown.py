"""The showdown reveals every hand and claim at the end of a game with hidden hands."""

from typing import NamedTuple

from ...analysis.claims import MadeClaim, conduct_in
from ...engine.cards import Cards
from ...engine.view import View


class ShownHand(NamedTuple):
    name: str
    hand: Cards
    claims: tuple[MadeClaim, ...]

    @property
    def laid(self) -> list[MadeClaim]:
        """The claims whose cards stayed on the pyramid, with the bluffs first.

        These cards and `hand` together are the cards that the player was dealt.
        """
        laid = (claim for claim in self.claims if claim.is_laid)
        return sorted(laid, key=lambda claim: not claim.is_bluff)

    @property
    def unseen_bluffs(self) -> int:
        return sum(claim.is_bluff for claim in self.laid)


def showdown(view: View) -> tuple[ShownHand, ...]:
    seats = zip(view.players, conduct_in(view), strict=True)
    return tuple(ShownHand(each.name, each.hand, tuple(did.claims)) for each, did in seats)
