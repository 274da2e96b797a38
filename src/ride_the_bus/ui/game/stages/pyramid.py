"""The pyramid: all its cards, the newest large, and every hand with its matches lit."""

from ....engine.events import Event, Gave, Kept
from ....engine.stages.pyramid import Pyramid
from ...words.cards import capitalised, card_name
from ...words.goal import how_it_is_decided
from ...words.language import _
from ...words.numbers import listed
from ..pile import PilePresenter
from ..presenter import Heading, Verdict


class PyramidPresenter(PilePresenter[Pyramid]):
    def heading(self) -> Heading:
        if self.choice is None or self.seat is None:
            return Heading(self.game_name, self.progress())
        if self.is_you(self.seat):
            return Heading(_("You have a match"), self.progress())
        return Heading(_("{name} has a match", name=self.name(self.seat)), self.progress())

    def at_stake(self) -> Verdict:
        return Verdict(_("Lay your matches"), how_it_is_decided(self.view.rules))

    def question(self) -> str:
        return self.next_card() if self.view.turn is None else super().question()

    def verdict(self) -> Verdict:
        flipped = self.flipped()
        if flipped is None:
            return super().verdict()
        card = capitalised(card_name(flipped.card))
        if not flipped.matches:
            return Verdict(card, _("Nobody has a match."))
        holders = _("A match for {names}.", names=listed(self.names[at] for at in flipped.matches))
        return Verdict(f"{card} · {self.amount(flipped.value)}", holders, "lit")

    def detail(self, event: Event) -> str:
        if isinstance(event, Gave | Kept) and event.card:
            return _("The match: {card}.", card=card_name(event.card))
        return super().detail(event)

    def flips_by_itself(self) -> bool:
        flipped = self.flipped()
        return flipped is not None and not flipped.matches
