"""The pyramid with hidden hands: claims, their answers, and the showdown."""

from functools import cached_property
from itertools import takewhile

from ....engine.cards import Cards
from ....engine.events import Answered, Boarded, Event, Passed, Showdown, Tied
from ....engine.stages.bluff import Bluff
from ....rooms.play.showdown import ShownHand, showdown
from ...words import bluffs
from ...words.cards import a_rank, capitalised
from ...words.goal import how_it_is_decided
from ...words.language import _, ngettext, pgettext
from ...words.numbers import some_of
from ...words.sips import totals
from ..pile import PilePresenter
from ..presenter import Heading, Option, Pause, Verdict
from ..spotlight import SPOTLIGHT_SECONDS

_RIDERS_IN_VIEW = 3


class BluffPresenter(PilePresenter[Bluff]):
    def heading(self) -> Heading:
        if self.is_showdown:
            return Heading(_("Showdown"))
        return Heading(self.game_name, self.progress())

    def at_stake(self) -> Verdict:
        return Verdict(_("Match it, or bluff"), how_it_is_decided(self.view.rules))

    def question(self) -> str:
        if self.claimer is not None:
            return _("Do you believe {name}?", name=self.names[self.claimer])
        if self.stage.claiming and self.is_own_choice:
            return _("Do you have {rank}?", rank=self.rank)
        if self.stage.claiming:
            return _("Who has {rank}?", rank=self.rank)
        return _("True, or a bluff?") if self.stage.claims else self.next_card()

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
            return Verdict(self._rank_and_value(), _("Anyone may claim one, true or not."), "lit")
        if self.stage.claims:
            rule = _("A doubt turns the card. Whoever is wrong takes double.")
            return Verdict(self._rank_and_value(), rule, "lit")
        return (
            Verdict(_("Nobody claims a match"), "") if self.flips_by_itself() else super().verdict()
        )

    def flips_by_itself(self) -> bool:
        has_passed = any(isinstance(event, Passed) for event in self.events)
        return has_passed and not (self.stage.claiming or self.stage.claims)

    def own_hand(self) -> Cards | None:
        seat = self.view.seat
        return None if seat is None or self.is_showdown else self.view.players[seat].hand

    def shows_hands(self) -> bool:
        return self.own_hand() is None

    def claim_option(self) -> Option:
        """The button to claim a match. Its label tells the player whether that would be a lie."""
        label = _("Claim") if self.view.holds_match(self.seat) else pgettext("button", "Bluff")
        others = [seat for seat in self.view.seats if seat != self.seat]
        if len(others) > 1:
            return Option("claim", label, _("then pick who takes it"))
        taken = self.sips.next(others[0], self.value)
        return Option("claim", label, _("give {amount}", amount=taken))

    def summary(self) -> list[str]:
        if self.is_showdown and len(self.riders) > 1:
            names = some_of([self.names[seat] for seat in self.riders])
            return [_("{names} are level, so a flip decides who rides.", names=names)]
        return super().summary()

    def lines_up(self) -> bool:
        return self.is_showdown

    def seconds_to_read(self) -> float:
        """Longer with more to read. Half as long on a tour, where the recap has the hands too."""
        seconds = min(12 + 1.5 * sum(1 + hand.unseen_bluffs for hand in self.showdown), 40)
        return seconds / 2 if self.room.tour else seconds

    def highlights(self) -> list[Event]:
        """No spotlight covers the showdown. The rider's is shown when the ride begins."""
        return [] if self.is_showdown else self.events

    def is_long_pause(self) -> bool:
        return self.is_showdown

    def claim_in_words(self) -> str:
        return _(
            "I have {rank}. Take {count}, {name}.",
            rank=self.rank,
            count=self.value,
            name=self.name(self.seat),
        )

    @cached_property
    def showdown(self) -> tuple[ShownHand, ...]:
        return showdown(self.view)

    def interest(self, seat: int) -> tuple[int, ...]:
        """At the showdown the riders, the viewer and the best liars. Otherwise the claimers."""
        own = self.view.seat
        if self.is_showdown:
            return (
                seat in self.riders[:_RIDERS_IN_VIEW],
                seat == own,
                self.showdown[seat].unseen_bluffs,
            )
        targets = dict(self.stage.claims) | {each.claimer: each.seat for each in self.answers}
        is_doubted = any(each.doubted and each.claimer == seat for each in self.answers)
        return seat in targets, own in (seat, targets.get(seat)), is_doubted, seat

    @property
    def riders(self) -> tuple[int, ...]:
        """At the showdown: whoever rides, or those who are level for the bus."""
        for event in self.events:
            if isinstance(event, Boarded | Tied):
                return event.seats if isinstance(event, Tied) else (event.seat,)
        return ()

    @property
    def rank(self) -> str:
        return a_rank(self.view.board.cards[-1].rank)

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

    def _rank_and_value(self) -> str:
        worth = self.sips.offered(self.value, by=self.seat if self.is_own_choice else None)
        return capitalised(_("{rank}, worth {amount}", rank=self.rank, amount=worth))

    def _tally(self) -> Verdict:
        count = sum(hand.unseen_bluffs for hand in self.showdown)
        through = ngettext("{n} bluff got through", "{n} bluffs got through", count)
        headline = through if count else _("No bluff got through")
        return Verdict(headline, how_it_is_decided(self.view.rules), "lit")

    def _own_prospects(self) -> Verdict:
        double = 2 * self.value
        if self.view.holds_match(self.seat):
            advice = _(
                "You have one. Claim it to get rid of it. Anyone who doubts you takes {amount}.",
                amount=self.sips.offered(double, by=self.seat),
            )
        else:
            advice = _(
                "You have none. Lie to get rid of a card: if you are caught, you take {amount}.",
                amount=self.sips.next(self.seat, double),
            )
        return Verdict(self._rank_and_value(), advice)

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
        """How the answers went overall. Each phone's receipts show its own losses."""
        if len(answers) > 1:
            caught = sum(answer.caught for answer in answers)
            headline = ngettext("{n} bluff caught", "{n} bluffs caught", caught)
            return Verdict(
                headline if caught else _("Nobody is caught"), self.who_got_what(), "lit"
            )
        [answer], own = answers, self.view.seat
        taken = totals(self.score_changes)[answer.loser]
        has_won = own in (answer.seat, answer.claimer)
        return Verdict(
            _("{name} takes {amount}", name=self.names[answer.loser], amount=taken),
            bluffs.answer(answer, self.names),
            "wrong" if answer.loser == own else "right" if has_won else "lit",
            accounts_for=[answer.loser],
        )


class LastAnswersPresenter(BluffPresenter):
    """The top card's answers cost the most, so they get a screen before the showdown does."""

    ends_pause_with = "showdown"

    @cached_property
    def events(self) -> list[Event]:
        happened = (event for entry in self.news for event in entry.events)
        return list(takewhile(lambda event: not isinstance(event, Showdown), happened))

    def shows_hands(self) -> bool:
        return False

    def own_pause(self) -> Pause:
        return Pause(_("That was the top card"), _("Show all hands"))

    def seconds_to_read(self) -> float:
        return self.suspense.rest / 1000 + SPOTLIGHT_SECONDS * bool(self.spotlight) + 6

    def is_long_pause(self) -> bool:
        return True
