"""The pyramid with hidden hands: claims, their answers, and the showdown."""

from functools import cached_property

from ....engine.events import Answered, Event, Passed, Showdown
from ....engine.stages.bluff import Bluff
from ....rooms.play.showdown import ShownHand, showdown
from ...words import bluffs
from ...words.cards import a_rank, capitalised, card_name
from ...words.language import _, ngettext
from ..pile import PilePresenter
from ..presenter import Heading, Option, Verdict


class BluffPresenter(PilePresenter[Bluff]):
    def heading(self) -> Heading:
        if self.is_showdown:
            return Heading(_("Showdown"))
        return Heading((self.choice and self.name(self.seat)) or _("The pyramid"), self.progress())

    def hint(self) -> Verdict:
        return Verdict(
            _("Match it, or bluff"), _("Whoever ends with the most cards rides the bus.")
        )

    def question(self) -> str:
        if self.claimer is not None:
            return _("Do you believe {name}?", name=self.names[self.claimer])
        if self.stage.claiming:
            return super().question()
        return _("True, or a bluff?") if self.stage.claims else _("Any matches?")

    def options(self) -> list[Option]:
        if self.claimer is None:
            return []
        taken = self.sips.next(self.seat, self.value)
        return [
            Option("believe", _("Believe"), _("take {amount}", amount=taken)),
            Option("doubt", _("Doubt"), _("one of you takes {count}", count=2 * self.value)),
        ]

    def verdict(self) -> Verdict:
        if self.is_showdown:
            return self._tally()
        if self.claimer is not None:
            return self._what_is_known(self.claimer)
        if self.is_own_choice:
            return self._own_prospects()
        if self.answers:
            return self._outcome(self.answers)
        if self.stage.claiming:
            return Verdict(self._at_stake(), _("Who says they have one?"), "lit")
        if self.stage.claims:
            rule = _("A doubt turns the card. Whoever is wrong takes double.")
            return Verdict(self._at_stake(), rule, "lit")
        return (
            Verdict(_("Nobody claims a match"), "") if self.goes_on_unasked() else super().verdict()
        )

    def goes_on_unasked(self) -> bool:
        has_passed = any(isinstance(event, Passed) for event in self.events)
        return has_passed and not (self.stage.claiming or self.stage.claims)

    def lines_up(self) -> bool:
        return self.is_showdown

    def seconds_to_read(self) -> float:
        return min(12 + 1.5 * sum(1 + hand.unseen_bluffs for hand in self.showdown), 40)

    def highlights(self) -> list[Event]:
        """Nothing covers the showdown. Who rides has its moment when the ride begins."""
        return [] if self.is_showdown else self.events

    def dwells(self) -> bool:
        return self.is_showdown

    def claim_in_words(self) -> str:
        return _(
            "I have {rank}. Take {count}, {name}.",
            rank=a_rank(self.view.board.cards[-1].rank),
            count=self.value,
            name=self.name(self.seat),
        )

    @cached_property
    def showdown(self) -> tuple[ShownHand, ...]:
        return showdown(self.view)

    def interest(self, seat: int) -> tuple[int, ...]:
        """One's own business, then the best liars or the claims that were doubted last."""
        own = self.view.seat
        if self.is_showdown:
            return seat == own, self.showdown[seat].unseen_bluffs
        targets = dict(self.stage.claims) | {each.claimer: each.seat for each in self.answers}
        is_doubted = any(each.doubted and each.claimer == seat for each in self.answers)
        return seat in targets, own in (seat, targets.get(seat)), is_doubted, seat

    @property
    def value(self) -> int:
        return self.view.choice.stake if self.view.choice else 0

    @property
    def is_showdown(self) -> bool:
        return any(isinstance(event, Showdown) for event in self.events)

    @property
    def is_own_choice(self) -> bool:
        return self.choice is not None and self.seat is not None and self.seat == self.view.seat

    @property
    def claimer(self) -> int | None:
        """Whose claim the viewer has to answer."""
        return self.choice.claimer if self.choice and self.is_own_choice else None

    @cached_property
    def answers(self) -> list[Answered]:
        return [event for event in self.events if isinstance(event, Answered)]

    def _at_stake(self) -> str:
        return f"{capitalised(card_name(self.view.board.cards[-1]))} · {self.amount(self.value)}"

    def _tally(self) -> Verdict:
        """The top card's answers have no screen of their own, so they are told here."""
        count = sum(hand.unseen_bluffs for hand in self.showdown)
        through = ngettext("{n} bluff got through", "{n} bluffs got through", count)
        last = self._outcome(self.answers) if self.answers else None
        return Verdict(
            through if count else _("No bluff got through"),
            f"{last.headline}. {last.reason}" if last else "",
            "lit",
        )

    def _own_prospects(self) -> Verdict:
        rank, double = a_rank(self.view.board.cards[-1].rank), 2 * self.value
        if self.view.holds_match(self.seat):
            advice = _(
                "Tap a name to claim it. If they doubt you, they take {amount}.",
                amount=self.sips.offered(double, by=self.seat),
            )
            return Verdict(_("You have {rank}", rank=rank), advice)
        advice = _(
            "Pass, or tap a name to bluff. If you are caught, you take {amount}.",
            amount=self.sips.next(self.seat, double),
        )
        return Verdict(_("You have no match"), advice)

    def _what_is_known(self, claimer: int) -> Verdict:
        cards = len(self.view.players[claimer].hand)
        return Verdict(
            ngettext(
                "{name} has {n} card", "{name} has {n} cards", cards, name=self.names[claimer]
            ),
            bluffs.evidence(self.view, claimer),
            "lit",
        )

    def _outcome(self, answers: list[Answered]) -> Verdict:
        """The answer that matters most to the viewer: their loss, their part, or a doubt."""
        own = self.view.seat
        told = max(
            answers,
            key=lambda a: (a.loser == own, own in (a.seat, a.claimer), a.caught, a.doubted),
        )
        tone = (
            "wrong" if told.loser == own else "right" if own in (told.seat, told.claimer) else "lit"
        )
        losses = [each for each in answers if each.loser == told.loser]
        total = self.sips.total(self.view, losses)
        cost = _("{name} takes {amount}", name=self.names[told.loser], amount=total)
        if len(losses) == 1:
            return Verdict(cost, bluffs.answer(told, self.names), tone)
        winners = ((each.seat if each.caught else each.claimer, each.amount) for each in losses)
        return Verdict(cost, _("From {names}.", names=self.shares(winners)), tone)
