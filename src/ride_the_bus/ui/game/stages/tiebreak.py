"""The tie-break: a card for each player who is level for the bus."""

from ....engine.events import Boarded, TiebreakFlipped, Tied
from ....engine.stages.tiebreak import Tiebreak
from ...words.calls import aces_text, tiebreak_text
from ...words.language import _
from ...words.narration import tell
from ..presenter import Heading, Pause, Presenter, Verdict


class TiebreakPresenter(Presenter[Tiebreak]):
    pauses_on_player = False

    def heading(self) -> Heading:
        return Heading(_("Tie-break"))

    def at_stake(self) -> Verdict:
        rules = self.view.rules
        return Verdict(_("One card each"), f"{tiebreak_text(rules)} {aces_text(rules)}")

    def question(self) -> str:
        return _("Who rides?")

    def combined_verdict(self) -> Verdict:
        """Of several cards that were turned together, only the rider's is described."""
        rider = self.rider()
        for event in self.events:
            if isinstance(event, TiebreakFlipped) and event.flips[-1][0] == rider:
                headline = tell(event, self.view, self.names).removesuffix(".")
                return Verdict(headline, self.at_stake().reason)
        return self.at_stake()

    def ends_turn(self) -> bool:
        return any(isinstance(event, Tied) for event in self.events)

    def next_turn(self) -> Pause:
        return Pause(_("It's a tie"), _("Flip for the bus"))

    def interest(self, seat: int) -> tuple[int, ...]:
        """Prefers the seats that flipped last, so that who is drawn does not reveal who rides."""
        turned = [each for each, _card in self.stage.flips]
        is_near = seat in (self.seat, self.view.seat)
        return seat in self.stage.tied, is_near, turned.index(seat) if seat in turned else -1

    def rider(self) -> int | None:
        return next((event.seat for event in self.events if isinstance(event, Boarded)), None)
