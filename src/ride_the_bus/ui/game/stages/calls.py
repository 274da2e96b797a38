"""The calls: one player's hand along the route."""

from ....engine.cards import Cards
from ....engine.questions import SET_SIZE
from ....engine.stages.calls import Calls
from ...words.language import _
from ...words.numbers import some_of
from ..presenter import Heading, Pause, Presenter, Verdict
from ..route import Trip, four_stops, question_number, trip_of


class CallsPresenter(Presenter[Calls]):
    def heading(self) -> Heading:
        if not self.at_once:
            return super().heading()
        choice = None if self.paused else self.view.choice
        number = question_number(len(choice.ask.held)) if choice and choice.ask else ""
        return Heading(self.name(self.seat) or _("Everyone at once"), number)

    def hint(self) -> Verdict:
        choice = self.view.choice
        if choice is None or choice.ask is None:
            return Verdict(self.name(self.seat), "")
        cost = _("A miss costs {amount}.", amount=self.sips.next(self.seat, choice.stake))
        if self.view.seen is not None:
            cost = f"{cost} {_('Keep your cards to yourself.')}"
        return Verdict(question_number(len(choice.ask.held)), cost)

    def digest(self) -> Verdict:
        calls = self.calls_made
        if not calls:
            return super().digest()
        wrong = [called for called in calls.values() if not called.right]
        asked: dict[str, list[str]] = {}
        for called in wrong:
            cost = self.sips.last(called.seat, called.stake)
            asked.setdefault(cost, []).append(self.name(called.seat))
        return Verdict(
            _("{right} of {count} right", right=len(calls) - len(wrong), count=len(calls)),
            " ".join(
                _("{amount} for {names}.", amount=cost, names=some_of(names))
                for cost, names in asked.items()
            ),
        )

    def trip(self) -> Trip:
        player = self.view.players[self.seat or 0]
        return trip_of(self, four_stops(self.view.rules), player.hand, player.answers)

    def lines_up(self) -> bool:
        return self.at_once and self.seat is None

    def cards_of(self, seat: int) -> Cards:
        return self.view.players[seat].hand

    def ends_turn(self) -> bool:
        return self.is_shared_reveal() if self.at_once else self.seat != self.view.turn

    def keeps_news(self) -> bool:
        return self.at_once and bool(self.calls_made)

    def next_turn(self) -> Pause:
        return Pause(_("Cards up"), _("Go on")) if self.at_once else super().next_turn()

    def summary(self) -> list[str]:
        seat = self.seat
        if seat is None or len(answers := self.view.players[seat].answers) < SET_SIZE:
            return super().summary()
        own = (entry.called for entry in self.view.latest() if entry.called and entry.seat == seat)
        hand = _(
            "{name}: {right} of {count} right, {amount}.",
            name=self.names[seat],
            right=sum(answers),
            count=SET_SIZE,
            amount=self.sips.total(self.view, own) if not all(answers) else self.sips.next(seat, 0),
        )
        return [hand, *super().summary()]

    def shows_hands(self) -> bool:
        """A crowd's cards and its verdicts would not both fit on a phone."""
        return not self.is_crowd if self.at_once else self.view.rules.pyramid > 0
