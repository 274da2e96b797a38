"""The rider picks a co-driver."""

from ....engine.stages.invitation import Invitation
from ...words.language import _
from ...words.ride import co_driver_rule
from ..presenter import Pause, Verdict
from ..ride import RidePresenter


class InvitationPresenter(RidePresenter[Invitation]):
    def at_stake(self) -> Verdict:
        rider = self.stage.rider
        if self.is_you(rider):
            return Verdict(_("Pick a co-driver"), co_driver_rule(), "lit")
        headline = _("{name} picks a co-driver", name=self.names[rider])
        return Verdict(headline, co_driver_rule(), "lit")

    def question(self) -> str:
        return _("Who comes along?")

    def entrance(self) -> Pause:
        return super().entrance()._replace(button=_("Pick a co-driver"))
