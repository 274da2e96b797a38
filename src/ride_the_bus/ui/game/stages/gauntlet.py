"""The gauntlet: a row of cards that grows with every crash."""

from ....engine.stages.gauntlet import Gauntlet
from ....engine.stakes import gauntlet_cost
from ...words.language import _, ngettext
from ...words.ride import gauntlet_rule
from ..presenter import Verdict
from ..ride import RidePresenter


class GauntletPresenter(RidePresenter[Gauntlet]):
    def progress(self) -> str:
        return ngettext("{n} card to go", "{n} cards to go", self.stage.stops_left)

    def at_stake(self) -> Verdict:
        return Verdict(_("Turn every card to get off"), gauntlet_rule())

    def crashed_at(self, place: int) -> bool:
        return gauntlet_cost(self.stage.turned[place].rank) > 0

    def added(self) -> int:
        """How many cards the newest has just added to the end of the row."""
        return self.called.stake if self.called else 0

    def motion(self) -> str:
        if self.called is None:
            return "wait" if self.stage.turned else "enter"
        return self.crash_or_arrival() or "drive"
