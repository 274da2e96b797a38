"""The guide to the Family race."""

from ....engine.cards import Card
from ....engine.events import Called
from ....engine.questions import Ask, Ruling
from ....engine.stakes import RACE_POINTS
from ..language import _, ngettext
from ..numbers import amount, average_amount, percent
from .guide import Chapter, Guide


class RaceGuide(Guide):
    def stake(self, cards_held: int) -> str:
        return _("Right · {amount}", amount=amount(RACE_POINTS[cards_held], self.rules))

    def example(self, ask: Ask, call: str, card: Card, ruling: Ruling) -> Called:
        return Called("race", 0, ask, call, card, ruling, RACE_POINTS[len(ask.held)])

    def chapters(self) -> list[Chapter]:
        turn = [
            _("Every right call banks its points."),
            _("One miss ends your turn, but you keep what you banked."),
            _(
                "Four right make a clean set, worth {amount}. Go on with a new set!",
                amount=amount(sum(RACE_POINTS), self.rules),
            ),
        ]
        end = _("When the deck runs out, the round is played to its end, so turns are even.")
        return [Chapter(_("Your turn"), turn), Chapter(_("Who wins"), [end, *self.level_scores()])]

    def outlook(self) -> str:
        return _(
            "With best play, {chance} of sets are clean, and a turn banks {amount} on average.",
            chance=percent(self.solution.all_four),
            amount=average_amount(self.solution.expected_points, self.rules),
        )

    def figures(self) -> dict[str, str]:
        return {
            _("Chance of a clean set"): percent(self.solution.all_four, 1),
            _("Average turn"): average_amount(self.solution.expected_points, self.rules),
        }

    def last_tip(self) -> tuple[str, str]:
        return _("Enjoy a clean set"), _(
            "Even with best play, only {chance} of sets are clean, so don't mind a miss.",
            chance=percent(self.solution.all_four),
        )

    def playing_alone(self) -> str:
        return _("On your own, you race a computer.")

    def level_scores(self) -> list[str]:
        return [_("The highest score wins. Equal scores share the win.")]

    def clean_set_title(self) -> str:
        return ngettext("A clean turn: {n} point", "A clean turn: {n} points", sum(RACE_POINTS))
