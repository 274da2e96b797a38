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
    values, hand = pyramid_values(rules), rules.cards_in_hand
    counting_cards = {
        _("Count cards, not the score"): _(
            "The bus goes to whoever has the most cards left. A true claim gets rid of a card "
            "and can never cost you anything, so claim every match."
        )
    }
    bluffing_early = {
        _("Bluff early"): _(
            "A bluff that is believed gets rid of one card, in any row. Being caught costs "
            "{lowest} in the bottom row, and {highest} at the top.",
            lowest=amount(2 * values[0], rules),
            highest=amount(2 * values[-1], rules),
        )
    }
    # With no bus, the cards that are left count for nothing.
    for_the_score = {
        _("Claim every match"): _(
            "Only the score counts here. A true claim can never cost you anything, "
            "so give it to whoever is winning."
        )
    }
    for_any_game = {
        _("Doubt when a lie is likelier than not"): _(
            "Believing always costs the row’s value. Doubting costs double if the claim is true, "
            "and nothing if it is a bluff, so it pays when more than half of such claims are lies."
        ),
        _("Matches are rare"): _(
            "A full hand matches a given card only {chance} of the time, and {less} if you hold "
            "one of that rank yourself. Someone who claims card after card is lying.",
            chance=percent(chance_of_a_match(hand, seen=hand)),
            less=percent(chance_of_a_match(hand, seen=hand, seen_matches=1)),
        ),
    }
    if rules.bus == "none":
        return for_the_score | for_any_game
    return (counting_cards if rules.who_rides == "usual" else {}) | bluffing_early | for_any_game


def chance_of_a_match(hand: int, seen: int = 0, seen_matches: int = 0) -> Fraction:
    """That an unseen hand holds the rank of a card on the table, given the cards in sight."""
    unseen = len(ALL_CARDS) - seen - 1
    matches = len(SUITS) - 1 - seen_matches
    return 1 - Fraction(comb(unseen - matches, hand), comb(unseen, hand))
