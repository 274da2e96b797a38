"""A deal that is still going on. Only a program deals card by card, so this is for its watchers."""

from ....engine.stages.deal import Deal
from ...words.language import _
from ..presenter import Heading, Presenter, Verdict


class DealPresenter(Presenter[Deal]):
    def heading(self) -> Heading:
        return Heading(self.game_name)

    def at_stake(self) -> Verdict:
        return Verdict(_("Everyone gets {count} cards.", count=self.view.rules.hand_size), "")

    def question(self) -> str:
        return _("The deal")

    def shows_hands(self) -> bool:
        return True
