"""The rider picks a co-driver."""

from ....engine.stages.invitation import Invitation
from ...words.language import _
from ...words.ride import co_driver_rule
from ..presenter import Pause, Verdict
from ..ride import RidePresenter


class InvitationPresenter(RidePresenter[Invitation]):
    def hint(self) -> Verdict:
        return Verdict(_("A seat is free"), co_driver_rule(), "lit")

    def question(self) -> str:
        return _("Who comes along?")

    def entrance(self) -> Pause:
        return super().entrance()._replace(button=_("Pick a co-driver"))
