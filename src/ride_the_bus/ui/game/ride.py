"""What the screens of a ride have in common, whichever bus it is."""

from typing import TypeVar

from ...engine.events import Boarded, Event, SharedCrash, Showdown
from ...engine.flow import RideStage
from ...engine.moves import STOP
from ...rooms.play import sides
from ..words.language import _
from ..words.narration import tell
from ..words.sides import who_won_what
from .presenter import Heading, Pause, Presenter, Verdict

ShownRide = TypeVar("ShownRide", bound=RideStage, covariant=True)


class RidePresenter(Presenter[ShownRide]):
    def heading(self) -> Heading:
        rider = self.stage.rider
        if self.is_you(rider):
            return Heading(_("You ride the bus"), self.progress())
        return Heading(_("{name} rides the bus", name=self.names[rider]), self.progress())

    def progress(self) -> str:
        return ""

    def aboard(self) -> list[int]:
        """The seats on the bus from back to front, so the rider comes last."""
        co_driver = self.stage.co_driver
        if co_driver is None or co_driver not in self.view.seats:
            return [self.stage.rider]
        return [co_driver, self.stage.rider]

    def crash_or_arrival(self) -> str:
        """The bus's CSS classes after a crash, at the ride's end, or both. Otherwise empty."""
        return " ".join(["crash"] * self.missed + ["arrive"] * bool(self.stage.ending))

    def verdict(self) -> Verdict:
        verdict = super().verdict()
        for event in self.events:
            if isinstance(event, SharedCrash):
                shared = tell(event, self.view, self.names, self.sips_in_the_news)
                told = [event.rider, event.seat]
                return verdict._replace(reason=f"{verdict.reason} {shared}", accounts_for=told)
        return verdict

    def highlights(self) -> list[Event]:
        """After a showdown, which no spotlight may cover, the rider gets theirs on this screen."""
        last = next(self.view.latest(), None)
        if last and not self.news and Showdown() in last.events:
            return [event for event in last.events if isinstance(event, Boarded)]
        return self.events

    def summary(self) -> list[str]:
        """Who has won tickets, after the card that decides the sides and after the ride's last."""
        is_deciding = self.stage.crashes == sides.deciding_crash(self.view.rules)
        return who_won_what(self.room) if self.stage.ending or is_deciding else []

    def opens_with_a_tap(self) -> bool:
        return True

    def entrance(self) -> Pause:
        if self.stage.co_driver is not None:  # The two took their seats with the invitation.
            return Pause(_("All aboard"), _("Drive off"), hands_on=True)
        return Pause(_("Next stop: the bus"), _("Board the bus"), hands_on=True)

    def may_stop(self) -> bool:
        return self.view.choice is not None and STOP in self.view.choice.moves
