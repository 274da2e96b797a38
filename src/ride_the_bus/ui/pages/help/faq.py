"""Questions that players ask, answered for the rules in force."""

from functools import partial

from ....analysis.solver import solve
from ....engine.players import MAX_SEATS
from ....engine.rules import PRESETS, Rules
from ....rooms.people.roster import PHONE_SEATS
from ...words.calls import aces_text
from ...words.guides import guide_to
from ...words.language import _
from ...words.numbers import percent
from ...words.rules import RULE_WORDS
from .rulebook import tie_text


def content(rules: Rules) -> dict[str, object]:
    guide = guide_to(rules)
    ties = [tie_text(rules)] if RULE_WORDS["tie"].applies(rules) else []
    answers = {
        _("Does it work with two players?"): [_two_players(rules)],
        _("What happens on a tie?"): [*ties, *guide.level_scores()],
        _("Are aces high or low?"): [
            aces_text(rules),
            _("Ranks never wrap around. You can change aces in the house rules, before the deal."),
        ],
        _("Why does the suit score double in Family?"): [
            _double_points(rules if rules.game == "family" else PRESETS["family"])
        ],
        _("Why did a card come up twice?"): _repeats(rules),
        _("What is a tour?"): [
            _(
                "A different game at every stop. Win a ticket for each player you beat, "
                "and the most tickets win the tour."
            ),
            _("The last stop pays double tickets."),
        ],
        **_daily_ride(),
        _("Where does the name come from?"): [
            _(
                "In most versions, the loser keeps turning cards like a passenger who cannot "
                "get off. Who first called that riding the bus, we don't know."
            )
        ],
        _("Is this a casino game?"): [
            _("No. There are no bets, no money and no house to beat. It is a game for friends.")
        ],
    }
    if rules.kind.course == "trips":
        # Hop Off is for families, so casinos are not mentioned, and each trip has its own deck.
        del answers[_("Is this a casino game?")], answers[_("Why did a card come up twice?")]
    if rules.unit == "sips":
        answers[_("Can we play without alcohol?")] = [
            _("Of course."),
            _("Sips are of any drink. Water is fine."),
            _("You can also count in points, or play Family."),
        ]
    return {"answers": answers, "how_many": partial(_how_many, rules)}


def _how_many(rules: Rules, has_rooms: bool) -> str:
    if rules.hands == "hidden":
        alone = _("One phone takes one person and up to {count} computers.", count=PHONE_SEATS - 1)
        if not has_rooms:
            return f"{alone} {_('People who share a phone would see each other’s cards.')}"
        in_a_room = _("Up to {count} in a room, each on a phone of their own.", count=MAX_SEATS)
        return f"{in_a_room} {alone}"
    seats = _("Up to {count} on one phone.", count=PHONE_SEATS)
    if has_rooms:
        seats = _(
            "Up to {on_one_phone} on one phone, and up to {in_a_room} in a room.",
            on_one_phone=PHONE_SEATS,
            in_a_room=MAX_SEATS,
        )
    return f"{seats} {guide_to(rules).playing_alone()}"


def _daily_ride() -> dict[str, list[str]]:
    return {
        _("What is today's ride?"): [
            _(
                "Ten trips of Hop Off, on the same cards for everyone. "
                "Par is what best play scores on them."
            ),
            _(
                "The ticket also counts how many of your choices were the best ones, "
                "which takes no luck."
            ),
        ],
        _("Which daily ride counts, and what is a streak?"): [
            _("Only the first ride of a day counts, on that day."),
            _(
                "It counts from its deal, so leaving gives no second try. "
                "Any other ride is practice."
            ),
            _(
                "Your streak is the days in a row on which you finished it, whatever you scored. "
                "A day skipped by crossing the date line does not end it."
            ),
        ],
    }


def _two_players(rules: Rules) -> str:
    if rules.hands == "hidden":
        return _("Yes, against a computer, or with a phone each.")
    return _("Yes, with the same rules. For more company, seat a computer or two.")


def _double_points(race: Rules) -> str:
    solution = solve(race)
    *earlier, last = solution.questions
    if last < min(earlier):
        return _(
            "It is the hardest call: even the best guess is right only {chance} of the time.",
            chance=percent(last),
        )
    return _(
        "It completes the set, and even with best play only {chance} of sets get that far.",
        chance=percent(solution.in_a_row[-2]),
    )


def _repeats(rules: Rules) -> list[str]:
    answer = [
        _(
            "Late in a game the deck can run out, and a fresh one takes its place. "
            "Even then, one set never holds the same card twice."
        )
    ]
    if "redraw" in (rules.tie, rules.edge):
        answer.append(_("A redrawn card also goes back into the deck."))
    return answer
