"""The bus: the rider's trip along the route, and their crashes."""

from ....engine.events import Event
from ....engine.route import stop_numbers
from ....engine.stages.bus import Bus
from ...words.language import _
from ..presenter import Pause, Verdict
from ..ride import RidePresenter
from ..route import Trip, four_stops, run_of

_CRASHES_WITH_A_SPOTLIGHT = 5


class BusPresenter(RidePresenter[Bus]):
    def progress(self) -> str:
        return _("trip {number}", number=self.stage.crashes + (0 if self.missed else 1))

    def at_stake(self) -> Verdict:
        stops = stop_numbers(self.view.rules)[-1]
        return Verdict(
            _("Back to the start") if self.stage.crashes else _("All aboard"),
            _("Pass all {count} stops without a crash to get off.", count=stops),
        )

    def trip(self) -> Trip:
        rules = self.view.rules
        numbered = [str(number or "") for number in stop_numbers(rules)]
        trip = run_of(self, numbered if self.is_row() else four_stops(rules))
        return trip._replace(motion=self.crash_or_arrival() or trip.motion)

    def is_row(self) -> bool:
        """Whether the bus is a row of cards, too many to show side by side at full size."""
        return self.view.rules.bus != "questions"

    def highlights(self) -> list[Event]:
        # On a long ride, only a crash near the end still gets a spotlight.
        if self.called and self.stage.crashes > _CRASHES_WITH_A_SPOTLIGHT and not self.stage.ending:
            return self.events if self.called.stops_left <= 2 else []
        return super().highlights()

    def ends_turn(self) -> bool:
        return self.missed

    def next_turn(self) -> Pause:
        return Pause(_("Crash!"), _("Next trip"))
