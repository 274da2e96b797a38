"""Advice for the pyramid with hidden hands, with its figures worked out from the rules in force."""

from fractions import Fraction
from math import comb

from ....engine.cards import ALL_CARDS, SUITS
from ....engine.rules import Rules
from ....engine.stakes import pyramid_values
from ...words.language import _
from ...words.numbers import amount, percent


def bluffing_tips(rules: Rules) -> dict[str, str]:
    """Each tip's text, by its title."""
    values = pyramid_values(rules)
    counting_cards = {
        _("Count cards, not the score"): _(
            "The bus goes to whoever has the most cards left. A true claim gets rid of a card "
            "and can never cost you anything, so claim every match."
        )
    }
    most_cards_ride = rules.bus != "none" and rules.who_rides == "usual"
    return (counting_cards if most_cards_ride else {}) | {
        _("Bluff early"): _(
            "A bluff that is believed gets rid of one card, in any row. Being caught costs "
            "{lowest} in the bottom row, and {highest} at the top.",
            lowest=amount(2 * values[0], rules),
            highest=amount(2 * values[-1], rules),
        ),
        _("Doubt when a lie is likelier than not"): _(
            "Believing always costs the row’s value. Doubting costs double if the claim is true, "
            "and nothing if it is a bluff, so it pays when more than half of such claims are lies."
        ),
        _("Matches are rare"): _(
            "A full hand matches a given card only {chance} of the time, and {less} if you hold "
            "one of that rank yourself. Someone who claims card after card is lying.",
            chance=percent(_chance_of_a_match(rules.cards_in_hand, own_matches=0)),
            less=percent(_chance_of_a_match(rules.cards_in_hand, own_matches=1)),
        ),
    }


def _chance_of_a_match(hand: int, own_matches: int) -> Fraction:
    """For another player's full hand, knowing only one's own hand and the pyramid's card."""
    unseen = len(ALL_CARDS) - hand - 1
    matches = len(SUITS) - 1 - own_matches
    return 1 - Fraction(comb(unseen - matches, hand), comb(unseen, hand))
