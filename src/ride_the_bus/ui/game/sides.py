"""The screen on which everyone takes a side, before the bus's first card."""

from functools import cached_property

from markupsafe import Markup

from ...engine.choice import Choice
from ...engine.flow import RideStage
from ...rooms.model import Side
from ...rooms.play import sides
from ..render.templates import macro
from ..words.language import _
from ..words.sides import how_often, tickets, what_escaping_takes
from .presenter import Option, Verdict
from .ride import RidePresenter

_riders = macro("game/sides.html", "riders")


class SidesPresenter(RidePresenter[RideStage]):
    """Replaces the presenter of any bus while sides are taken. `seat` is the viewer's own."""

    @cached_property
    def choice(self) -> Choice | None:
        """The game asks for nothing until the sides are in."""
        return None

    @cached_property
    def panel(self) -> Verdict:
        return self.at_stake()

    def at_stake(self) -> Verdict:
        rules = self.view.rules
        if any(map(self.is_you, self.aboard())):
            stake = _("An escape wins you {tickets}.", tickets=self._worth(sides.ESCAPE_TICKETS))
        else:
            stake = _("The right side wins tickets, and the most tickets win the evening.")
        return Verdict(what_escaping_takes(rules), f"{how_often(rules)} {stake}", "lit")

    def featured_seat(self) -> int:
        return self.stage.rider

    def layout(self) -> str:
        return "bus taking-sides"

    def question(self) -> str:
        if self.is_you(self.stage.rider):
            return _("The others are taking sides")
        rider = self.names[self.stage.rider]
        if self.seat in self.choosers and not self.is_you(self.seat):
            return _("{chooser}, will {name} escape?", chooser=self.name(self.seat), name=rider)
        return _("Will {name} escape?", name=rider)

    def options(self) -> list[Option]:
        def wins(side: Side) -> str:
            return _(
                "wins {tickets}", tickets=self._worth(sides.tickets_for(side, self.view.rules))
            )

        return [Option("yes", _("Yes"), wins("yes")), Option("no", _("No"), wins("no"))]

    def cards(self, is_cramped: bool) -> Markup:
        return _riders(self)

    def may_stop(self) -> bool:
        return False

    def _worth(self, count: int) -> str:
        return tickets(count * self.room.evening.ticket_factor)
