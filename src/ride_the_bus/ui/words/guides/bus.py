"""The guide to the games that end on the bus."""

from collections import Counter

from ....analysis.claims import Conduct, conduct_in
from ....engine.cards import ACE, Card
from ....engine.errors import translatable
from ....engine.events import Called, Gave, SharedCrash, Took
from ....engine.questions import Ask, Ruling
from ....engine.rules import Rules
from ....engine.stakes import crash_cost, penalty, pyramid_values, two_rows_values
from ....engine.view import View
from ..calls import tiebreak_text
from ..language import _, ngettext
from ..numbers import amount, average_amount, decimal, listed, percent
from ..ride import co_driver_rule, crash_cards, gauntlet_rule
from ..sides import how_sides_work
from .guide import Chapter, Guide

_ORDERS = {
    "players": translatable("Take turns to answer all the questions, right or wrong."),
    "rounds": translatable(
        "Everyone answers the first question, then everyone the second, and so on."
    ),
    "together": translatable(
        "Everyone answers each question at the same time. "
        "You can change your call until the last one is in, and then all the cards turn."
    ),
}


class BusGuide(Guide):
    miss_ends_set = False

    def stake(self, cards_held: int) -> str:
        return _("Wrong · {cost}", cost=amount(penalty(self.rules, cards_held), self.rules))

    def example(self, ask: Ask, call: str, card: Card, ruling: Ruling) -> Called:
        return Called("calls", 0, ask, call, card, ruling, penalty(self.rules, len(ask.held)))

    def chapters(self) -> list[Chapter]:
        rules = self.rules
        chapters = [_deal(rules) if rules.opening == "deal" else _calls(rules)]
        if rules.pyramid:
            chapters.append(_pyramid(rules))
        if rules.two_rows:
            chapters.append(_two_rows(rules))
        if rules.bus == "none":
            return [*chapters, Chapter(_("Who wins"), self.level_scores())]
        sides = Chapter(_("Taking sides"), how_sides_work(rules))
        return [*chapters, _who_rides(rules), _bus(rules), sides]

    def outlook(self) -> str:
        solution = self.solution
        cost = average_amount(solution.expected_bus_cost, self.rules)
        if self.rules.bus == "none":
            return " ".join(self.level_scores())
        if self.rules.bus == "gauntlet" and self.rules.bus_limit is None:
            return _("The ride costs {amount} on average.", amount=cost)
        if self.rules.bus_limit is None:
            return _(
                "With best play, {chance} of trips get through. "
                "A ride takes {trips} trips and costs {amount} on average.",
                chance=percent(solution.trip),
                trips=decimal(solution.expected_trips),
                amount=cost,
            )
        return _(
            "With best play, {chance} of riders get off before the driver steps in. "
            "The ride costs {amount} on average.",
            chance=percent(solution.escape),
            amount=cost,
        )

    def figures(self) -> dict[str, str]:
        rules, solution = self.rules, self.solution
        escape = {_("Chance to escape within the limit"): percent(solution.escape, 1)}
        misses = average_amount(solution.expected_penalties, rules)
        calls = {_("Average cost of your misses in the calls"): misses}
        if rules.bus == "none":
            return calls if rules.questions_asked else {}
        return {
            **(calls if rules.questions_asked else {}),
            _("Chance of a trip with no crash"): percent(solution.trip, 1),
            **(escape if rules.bus_limit else {}),
            _("Average crashes on a ride"): decimal(solution.expected_crashes),
            _("Average cost of a ride"): average_amount(solution.expected_bus_cost, rules),
        }

    def last_tip(self) -> tuple[str, str]:
        escape = self.solution.escape
        if self.rules.bus == "none":
            return _("Give to whoever is winning"), " ".join(self.level_scores())
        if self.rules.bus_limit is None and self.rules.bus == "gauntlet":
            return _("Settle in for the ride"), self.outlook()
        if self.rules.bus_limit is None:
            return _("Settle in for the ride"), _(
                "Even with best play, a ride takes {trips} trips on average. "
                "Stop whenever you like.",
                trips=decimal(self.solution.expected_trips),
            )
        text = _(
            "With best play, {escape} of riders escape and {let_off} are let off by the driver.",
            escape=percent(escape),
            let_off=percent(1 - escape),
        )
        if escape < 1 - escape:
            return _("Being let off is more common than escaping"), text
        return _("You have a good chance to escape"), text

    def recap(self, view: View) -> list[list[str]]:
        seats = zip(conduct_in(view), _shares(view), strict=True)
        return [[*_bluffs_and_doubts(did), *shares] for did, shares in seats]

    def playing_alone(self) -> str:
        if self.rules.needs_rival:
            return _("On your own, you play against computers.")
        return _("On your own, you go straight to the bus.")

    def level_scores(self) -> list[str]:
        if self.rules.bus == "none":
            return [_("There is no bus. The lowest score wins, and equal scores share the win.")]
        return [_("Those level for the bus each flip a card."), tiebreak_text(self.rules)]


def _bluffs_and_doubts(did: Conduct) -> list[str]:
    right, wrong = did.doubted_rightly, did.doubted_wrongly
    lines = {
        _("Bluffs: {made}, caught: {caught}", made=did.bluffs, caught=did.caught): did.bluffs,
        _("Doubts: {right} right, {wrong} wrong", right=right, wrong=wrong): right + wrong,
    }
    return [line for line, count in lines.items() if count]


def _shares(view: View) -> list[list[str]]:
    """For each seat, what the two rows and a place as co-driver came to."""
    taken: Counter[int] = Counter()
    given: Counter[int] = Counter()
    shared: Counter[int] = Counter()
    for entry in view.log():
        for event in entry.events:
            if isinstance(event, Took):
                taken[event.seat] += event.amount
            elif isinstance(event, Gave) and entry.stage.name == "rows":
                given[event.seat] += event.amount
            elif isinstance(event, SharedCrash):
                shared[event.seat] += event.amount
    lines: list[list[str]] = [[] for _ in view.players]
    for seat in sorted({*taken, *given}):
        counts = {"taken": taken[seat], "given": given[seat]}
        lines[seat].append(_("In the two rows: took {taken}, gave {given}", **counts))
    for seat, count in shared.items():
        lines[seat].append(_("As co-driver: took {count}", count=count))
    return lines


def _deal(rules: Rules) -> Chapter:
    dealt = _("Everyone gets {count} cards.", count=rules.hand_size)
    return Chapter(_("The deal"), [f"{dealt} {_('There are no questions.')}", *_amounts(rules)])


def _calls(rules: Rules) -> Chapter:
    points = [
        _(_ORDERS[rules.order]),
        _("A miss adds that question's penalty to your score."),
    ]
    if rules.give:
        points.append(_("After a right call, you give its penalty to another player."))
    return Chapter(_("The calls"), [*points, *_amounts(rules)])


def _amounts(rules: Rules) -> list[str]:
    points = []
    gives_in_the_calls = rules.give and rules.questions_asked
    if gives_in_the_calls or rules.two_rows or (rules.pyramid and rules.hands == "open"):
        points.append(_("Whatever you give, you may split between players."))
    if rules.unit == "sips":
        points.append(_("Sips are of any drink. Water is fine."))
        points.append(_("Anyone can play for points instead, or cap their sips: see Players."))
    return points


def _pyramid(rules: Rules) -> Chapter:
    points = [
        _("Your cards are now your hand. The pyramid is turned from the bottom up."),
        _("Hold the same rank? Lay your card and give the row's value to someone, or keep it."),
    ]
    if rules.hands == "hidden":
        points[1:] = [
            _("Nobody sees your hand. For each card, pass, or claim a match and name someone."),
            _("If they believe you, they take the row's value and you lay a card, unseen."),
            _("If they doubt you, the card is shown. Whoever was wrong takes double."),
            _("A caught bluffer keeps the card. At the end, every hand and every bluff is shown."),
        ]
    rows = reversed(Counter(pyramid_values(rules)).items())
    return Chapter(_("The pyramid"), points, tuple((n, amount(value, rules)) for value, n in rows))


def _two_rows(rules: Rules) -> Chapter:
    *earlier, last = two_rows_values(rules)[::2]
    points = [
        _(
            "Eight cards are turned in four pairs, worth {amounts}.",
            amounts=listed([*earlier, amount(last, rules)]),
        ),
        _("On a pair’s first card, you take its value for each card of that rank in your hand."),
        _("On its second card, you give that much to others."),
        _("Your cards stay in your hand, and can match again."),
    ]
    return Chapter(_("Take and give"), points)


def _who_rides(rules: Rules) -> Chapter:
    if rules.who_rides == "hand-total":
        rider = _(
            "Whoever’s hand adds up to the most rides the bus. "
            "A jack counts 11, a queen 12, a king 13 and an ace {ace}.",
            ace=rules.height(ACE),
        )
    elif rules.pyramid:
        rider = _("Whoever has the most cards left rides the bus.")
    else:
        rider = _("Whoever has the highest score rides the bus.")
    points = [rider, f"{_('Those level for the bus each flip a card.')} {tiebreak_text(rules)}"]
    if rules.co_driver:
        points.append(f"{_('The rider takes one other player along.')} {co_driver_rule()}")
    return Chapter(_("Who rides"), points)


def _crash(rules: Rules) -> str:
    if rules.bus == "gauntlet":
        return f"{gauntlet_rule()} {_('Nothing starts again.')}"
    if rules.bus_cost == "flat":
        return _(
            "A crash costs {amount}, and the trip starts again with new cards.",
            amount=amount(crash_cost(rules, 0), rules),
        )
    return _("A crash costs the number of its stop, and the trip starts again with new cards.")


def _bus(rules: Rules) -> Chapter:
    limit = (
        _("There is no limit, but the rider may stop at any time.")
        if rules.bus_limit is None
        else ngettext(
            "After {n} crash, the driver lets the rider off.",
            "After {n} crashes, the driver lets the rider off.",
            rules.bus_limit,
        )
    )
    return Chapter(_("The bus"), [_trip(rules), _crash(rules), limit])


def _trip(rules: Rules) -> str:
    match rules.bus:
        case "questions":
            return _("To escape, get all four questions right in a row. A miss is a crash.")
        case "higher-lower":
            return ngettext(
                "To escape, turn a card, then call higher or lower {n} time. A miss is a crash.",
                "To escape, turn a card, then call higher or lower {n} times, "
                "each against the card before. A miss is a crash.",
                rules.bus_length,
            )
        case "pictures" | "high-cards" | "gauntlet":
            row = ngettext(
                "To escape, turn {n} card.", "To escape, turn {n} cards.", rules.bus_length
            )
            return f"{row} {crash_cards(rules)}"
        case "none":
            return ""
