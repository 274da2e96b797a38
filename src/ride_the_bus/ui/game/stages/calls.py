"""The calls: one player's hand along the route."""

from ....engine.cards import Cards
from ....engine.questions import Ask
from ....engine.stages.calls import Calls
from ...words.language import _
from ...words.sips import score_changes, totals
from ..presenter import Heading, Pause, Presenter, Verdict
from ..route import Trip, four_stops, question_number, trip_of


class CallsPresenter(Presenter[Calls]):
    def heading(self) -> Heading:
        if not self.at_once:
            return super().heading()
        choice = None if self.paused else self.view.choice
        number = self._number(choice.ask) if choice and choice.ask else ""
        return Heading(self.title(), number)

    def at_stake(self) -> Verdict:
        choice = self.view.choice
        if choice is None or choice.ask is None:
            return Verdict(self.name(self.seat), "")
        cost = _("A miss costs {amount}.", amount=self.sips.next(self.seat, choice.stake))
        if self.view.seen is not None:
            cost = f"{cost} {_('Keep your cards to yourself.')}"
        return Verdict(self._number(choice.ask), cost)

    def combined_verdict(self) -> Verdict:
        calls = self.calls_made
        if not calls:
            return super().combined_verdict()
        right = sum(called.right for called in calls.values())
        return Verdict(
            _("{right} of {count} right", right=right, count=len(calls)),
            self.who_got_what(),
            accounts_for=self.seats_on_the_one_phone(),
        )

    def trip(self) -> Trip:
        player = self.view.players[self.seat or 0]
        stops = four_stops(self.view.rules)[: self.view.rules.questions_asked]
        return trip_of(self, stops, player.hand, player.answers)

    def cards_of(self, seat: int) -> Cards:
        """Always the hand. After the last call, the rider is already being asked about the bus."""
        return self.view.players[seat].hand

    def lines_up(self) -> bool:
        return self.at_once and self.seat is None

    def ends_turn(self) -> bool:
        return self.is_shared_reveal() if self.at_once else self.seat != self.view.turn

    def keeps_news(self) -> bool:
        return self.at_once and bool(self.calls_made)

    def next_turn(self) -> Pause:
        return Pause(_("Cards up"), _("Go on")) if self.at_once else super().next_turn()

    def summary(self) -> list[str]:
        seat, asked = self.seat, self.view.rules.questions_asked
        if seat is None or len(answers := self.view.players[seat].answers) < asked:
            return super().summary()
        misses = (each for each in score_changes(self.room, self.view) if each.entry.called)
        hand = _(
            "{name}: {right} of {count} right, {amount}.",
            name=self.names[seat],
            right=sum(answers),
            count=asked,
            amount=totals(misses).get(seat) or self.sips.next(seat, 0),
        )
        return [hand, *super().summary()]

    def shows_hands(self) -> bool:
        """A crowd's cards and its verdicts would not both fit on a phone."""
        rules = self.view.rules
        hands_matter = rules.pyramid > 0 or rules.two_rows or rules.who_rides == "hand-total"
        return not self.is_crowd if self.at_once else hands_matter

    def _number(self, ask: Ask) -> str:
        return question_number(len(ask.held), self.view.rules.questions_asked)
