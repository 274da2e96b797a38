"""Every hand and claim of a game with hidden hands, once they may be shown."""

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
        """With the hand, these cards are the four that were dealt. Bluffs come first."""
        laid = (claim for claim in self.claims if claim.is_laid)
        return sorted(laid, key=lambda claim: not claim.is_bluff)

    @property
    def unseen_bluffs(self) -> int:
        return sum(claim.is_bluff for claim in self.laid)


def showdown(view: View) -> tuple[ShownHand, ...]:
    seats = zip(view.players, conduct_in(view), strict=True)
    return tuple(ShownHand(each.name, each.hand, tuple(did.claims)) for each, did in seats)
