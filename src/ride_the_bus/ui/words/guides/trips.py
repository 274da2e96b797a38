"""The guide to Hop Off."""

from fractions import Fraction

from ....analysis.hop_off import Slip, banking, chances_of_points, finished_trips
from ....engine.cards import Card
from ....engine.events import Called
from ....engine.questions import SET_SIZE, Ask, Ruling
from ....engine.rules import Rules
from ....engine.stakes import pot
from ....engine.view import View
from ..calls import call_word
from ..cards import rank_letter, short_name
from ..language import _, ngettext
from ..numbers import amount, average_amount, decimal, percent
from .guide import Chapter, Guide


def when_to_hop_off(rules: Rules) -> list[str]:
    banks = banking(rules)
    ranks = _span([rank_letter(rank) for rank in banks.first_ranks])
    gaps = _span(list(map(str, banks.gaps)))
    return [
        _("After one card, hop off on {ranks}.", ranks=ranks)
        if ranks
        else _("After one card, always ride on."),
        _("After two, hop off when they are {gaps} ranks apart.", gaps=gaps)
        if gaps
        else _("After two, always ride on."),
        _("After three, always hop off.")
        if banks.after_three
        else _("After three, ride on for the jackpot."),
    ]


def costliest_choice(made: list[Slip]) -> list[str]:
    """One line about the choice that cost the most, or no line after faultless play."""
    if not made:
        return []
    slip = max(made, key=lambda each: each.cost)
    move, best = (_("Hop off") if m == "bank" else call_word(m) for m in (slip.move, slip.best))
    return [
        _(
            "After {cards}, “{best}” was a better choice than “{move}”.",
            cards=" ".join(map(short_name, slip.held)),
            best=best,
            move=move,
        )
    ]


def _span(run: list[str]) -> str:
    """A run of neighbouring values as a range from its first to its last."""
    return "–".join(dict.fromkeys(run[:1] + run[-1:]))


class TripsGuide(Guide):
    def stake(self, cards_held: int) -> str:
        worth = amount(pot(self.rules, cards_held + 1), self.rules)
        if cards_held + 1 == SET_SIZE:
            return _("Jackpot · {amount}", amount=worth)
        return _("Right · the pot is {count}", count=pot(self.rules, cards_held + 1))

    def example(self, ask: Ask, call: str, card: Card, ruling: Ruling) -> Called:
        held = len(ask.held) + (call in (ruling.winners or ()))
        return Called("trips", 0, ask, call, card, ruling, pot(self.rules, held))

    def chapters(self) -> list[Chapter]:
        trip = [
            _("After a right call, hop off to add the pot to your score, or call again."),
            _("A miss ends the trip with nothing. Four right pays the jackpot at once."),
            _("Every trip has a full deck of its own, so there is nothing to count."),
        ]
        if self.rules.order == "together":
            trip.append(
                _("Everyone chooses at once, and sees who stayed aboard when the cards turn.")
            )
        trips = ngettext("Everyone makes {n} trip.", "Everyone makes {n} trips.", self.rules.trips)
        return [
            Chapter(_("Your turn"), trip),
            Chapter(_("Who wins"), [trips, *self.level_scores()]),
        ]

    def outlook(self) -> str:
        return _(
            "With best play, a trip scores {amount} on average.",
            amount=average_amount(self.solution.per_trip, self.rules),
        )

    def figures(self) -> dict[str, str]:
        ends = {
            points: Fraction(chance) for points, chance in chances_of_points(self.rules).items()
        }
        return {
            _("Points a trip"): decimal(self.solution.per_trip, 2),
            _("Trips that end with nothing"): percent(ends[0], 1),
            _("Trips that reach the jackpot"): percent(ends[self.rules.jackpot], 1),
        }

    def last_tip(self) -> tuple[str, str]:
        return _("Know when to hop off"), " ".join(when_to_hop_off(self.rules))

    def recap(self, view: View) -> list[list[str]]:
        lines = []
        for player, trips in zip(view.players, finished_trips(view), strict=True):
            score = _(
                "Scored {score}. The best choices score about {best} with average luck.",
                score=player.score,
                best=round(len(trips) * self.solution.per_trip),
            )
            slips = [slip for trip in trips for slip in trip]
            lines.append([score, *costliest_choice(slips)] if trips else [])
        return lines

    def playing_alone(self) -> str:
        return _("On your own, try today's ride: everyone gets the same cards.")

    def level_scores(self) -> list[str]:
        return [_("The highest score wins. Equal scores share the win.")]
