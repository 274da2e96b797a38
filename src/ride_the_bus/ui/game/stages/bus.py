"""The bus: the rider's trip along the route, and their crashes."""

from ....engine.events import Boarded, Event, Showdown
from ....engine.moves import STOP
from ....engine.route import route, stop_numbers
from ....engine.stages.bus import Bus
from ...words.language import _
from ..presenter import Heading, Pause, Presenter, Verdict
from ..route import Trip, four_stops, run_of

_CRASHES_WORTH_A_MOMENT = 5


class BusPresenter(Presenter[Bus]):
    def heading(self) -> Heading:
        trip = self.stage.crashes + (0 if self.missed else 1)
        title = _("{name} rides the bus", name=self.names[self.stage.rider])
        return Heading(title, _("trip {number}", number=trip))

    def hint(self) -> Verdict:
        stops = stop_numbers(self.view.rules)[-1]
        return Verdict(
            _("Back to the start") if self.stage.crashes else _("All aboard"),
            _("Pass all {count} stops without a crash to get off.", count=stops),
        )

    def trip(self) -> Trip:
        rules = self.view.rules
        numbered = [str(number or "") for number in stop_numbers(rules)]
        trip = run_of(self, numbered if self.is_row() else four_stops(rules))
        motions = ["crash"] * self.missed + ["arrive"] * bool(self.stage.ending)
        return trip._replace(motion=" ".join(motions) or trip.motion)

    def is_row(self) -> bool:
        """A regional bus, whose cards are too many to stand side by side at full size."""
        return self.view.rules.bus != "questions"

    def highlights(self) -> list[Event]:
        last = next(self.view.latest(), None)
        if last and not self.news and Showdown() in last.events:
            return [event for event in last.events if isinstance(event, Boarded)]
        # On a long ride, only a crash near the end is still an event.
        if self.called and self.stage.crashes > _CRASHES_WORTH_A_MOMENT and not self.stage.ending:
            stops_left = len(route(self.view.rules)) - len(self.called.ask.held)
            return self.events if stops_left <= 2 else []
        return self.events

    def ends_turn(self) -> bool:
        return self.missed

    def opens_with_a_tap(self) -> bool:
        return True

    def next_turn(self) -> Pause:
        return Pause(_("Crash!"), _("Next trip"))

    def entrance(self) -> Pause:
        return Pause(_("Next stop: the bus"), _("Board the bus"), hands_on=True)

    def may_stop(self) -> bool:
        return self.view.choice is not None and STOP in self.view.choice.moves
