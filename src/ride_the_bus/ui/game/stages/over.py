"""The pause between a game's last move and its results, which are a page of their own."""

from ....engine.stages.over import Over
from ...words.language import _
from ...words.narration import outcome, outcome_detail
from ...words.tour import end_of_game
from ..presenter import Pause, Presenter, Verdict


class OverPresenter(Presenter[Over]):
    def at_stake(self) -> Verdict:
        ended = self.stage.outcome
        return Verdict(outcome(ended, self.view, self.names), outcome_detail(ended, self.view))

    def entrance(self) -> Pause:
        return Pause(end_of_game(self.room), _("See the results"))
