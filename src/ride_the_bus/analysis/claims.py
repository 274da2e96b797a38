"""What a view shows of the claims so far: for the computers, the screens and the showdown."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

from ..engine.cards import HIDDEN, Card
from ..engine.events import Answered, Claimed, Passed, PyramidFlipped
from ..engine.view import View


class MadeClaim(NamedTuple):
    wanted: Card
    """The pyramid's card."""
    card: Card
    answer: Literal["believed", "doubted", "none"]

    @property
    def is_bluff(self) -> bool:
        """As far as the viewer knows."""
        return self.card != HIDDEN and self.card.rank != self.wanted.rank

    @property
    def is_caught(self) -> bool:
        return self.is_bluff and self.answer == "doubted"

    @property
    def is_laid(self) -> bool:
        return self.answer != "none" and not self.is_caught


@dataclass
class Conduct:
    """How one seat has played the pyramid."""

    claims: list[MadeClaim] = field(default_factory=list)
    passes: int = 0
    believed: int = 0
    doubted_rightly: int = 0
    doubted_wrongly: int = 0

    @property
    def bluffs(self) -> int:
        return sum(claim.is_bluff for claim in self.claims)

    @property
    def caught(self) -> int:
        return sum(claim.is_caught for claim in self.claims)

    @property
    def exposed(self) -> Card | None:
        """The card that a doubt showed and they had to keep, unless it may have been laid since."""
        card = None
        for claim in self.claims:
            if claim.is_caught:
                card = claim.card
            elif claim.is_laid and claim.card in (card, HIDDEN):
                card = None
        return card


def conduct_in(view: View) -> list[Conduct]:
    seats, wanted = [Conduct() for _ in view.players], HIDDEN
    since_the_calls = takewhile(
        lambda entry: entry.stage.name not in ("calls", "deal"), view.latest()
    )
    for entry in reversed(list(since_the_calls)):
        for event in entry.events:
            match event:
                case PyramidFlipped():
                    wanted = event.card
                case Passed():
                    seats[event.seat].passes += 1
                case Claimed():
                    seats[event.seat].claims.append(MadeClaim(wanted, event.card, "none"))
                case Answered():
                    _note_answer(event, wanted, seats[event.claimer], seats[event.seat])
    return seats


def cards_of_rank_known(view: View, seats: list[Conduct]) -> int:
    """How many cards of the pyramid's newest rank the viewer can place, that one included.

    A redrawn card is not one of them: it went back into the deck, and anyone may hold it now.
    """
    known = list(view.board.cards)
    for player, did in zip(view.players, seats, strict=True):
        known += {*player.hand, *(claim.card for claim in did.claims)}
    return sum(map(view.is_match, known))


def _note_answer(event: Answered, wanted: Card, claimer: Conduct, target: Conduct) -> None:
    claimer.claims[-1] = MadeClaim(wanted, event.card, "doubted" if event.doubted else "believed")
    target.believed += not event.doubted
    target.doubted_rightly += event.caught
    target.doubted_wrongly += event.doubted and not event.caught
