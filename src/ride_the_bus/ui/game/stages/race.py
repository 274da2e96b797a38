"""The Family race: one player's set along the route, and what is left of the deck."""

from ....engine.cards import ALL_CARDS
from ....engine.stages.race import Race
from ...words.language import _
from ..presenter import Heading, Presenter, Verdict
from ..route import Trip, four_stops, question_number, run_of

_SHORTEST_ROAD = 12


class RacePresenter(Presenter[Race]):
    deck_size = len(ALL_CARDS)

    def heading(self) -> Heading:
        if not self.stage.banked:
            return super().heading()
        return Heading(self.name(self.seat), _("+{points} this turn", points=self.stage.banked))

    def at_stake(self) -> Verdict:
        prize = self.amount(self.choice.stake if self.choice else 0)
        return Verdict(
            question_number(len(self.stage.held)),
            _("Right banks {amount}. A miss ends the turn.", amount=prize),
        )

    def trip(self) -> Trip:
        return run_of(self, four_stops(self.view.rules))

    def lanes(self) -> list[tuple[int, int]]:
        """Each seat's position on the road, in percent. The road grows with the leader's score."""
        scores = {seat: self.view.players[seat].score for seat in self.view.seats}
        road = max(_SHORTEST_ROAD, max(scores.values()) + 2)
        return [(seat, 100 * score // road) for seat, score in scores.items()]

    def ends_turn(self) -> bool:
        return self.missed
