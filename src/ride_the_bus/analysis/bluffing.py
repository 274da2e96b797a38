"""How computers claim and answer with hidden hands. They know only their own view."""

from math import comb
from random import Random

from ..engine.cards import ALL_CARDS, SUITS
from ..engine.choice import Choice
from ..engine.players import Level
from ..engine.view import View
from .claims import Conduct, cards_of_rank_known, conduct_in

# Normal can be read a little: it bluffs less, and doubts less, the more is at stake.
NORMAL_BLUFFS, NORMAL_DOUBTS = 0.35, 0.3

# What Hard expects of a stranger, and how many moves of their own it takes to outweigh that.
_USUAL_BLUFFS, _USUAL_DOUBTS, _PREJUDICE = 0.2, 0.3, 2
# One card fewer in the hand, in penalties: it makes the ride less likely.
_CARD_SHED = 1.0
# About how often a hand holds a match.
_HONEST_CLAIMS = 0.2
_NERVE = 2


def bluffs(view: View, choice: Choice, target: int, level: Level, rng: Random) -> bool:
    """Whether to claim a match that is not there."""
    if level != "hard":
        return level == "normal" and rng.random() < NORMAL_BLUFFS / choice.stake**0.5
    seats = conduct_in(view)
    them = seats[target]
    doubts = them.doubted_rightly + them.doubted_wrongly
    doubted = (doubts + _USUAL_DOUBTS * _PREJUDICE) / (doubts + them.believed + _PREJUDICE)
    gain = choice.stake * _rivalry(view) + _CARD_SHED
    is_worth_it = (1 - doubted) * gain > doubted * 2 * choice.stake
    mine = seats[choice.seat or 0]
    # Each claim makes the next less likely to be believed.
    nerve = 1 - _bluff_rate(mine) * _NERVE
    return is_worth_it and cards_of_rank_known(view, seats) < len(SUITS) and rng.random() < nerve


def doubts(view: View, choice: Choice, level: Level, rng: Random) -> bool:
    if level != "hard":
        return level == "normal" and rng.random() < NORMAL_DOUBTS / choice.stake**0.5
    assert choice.claimer is not None
    seats = conduct_in(view)
    honest = _chance_of_a_match(view, seats, choice.claimer)
    lying = (1 - honest) * _bluff_rate(seats[choice.claimer])
    lie = lying / (lying + honest)
    gain = (2 * choice.stake + _CARD_SHED) * _rivalry(view)
    return lie * gain - (1 - lie) * 2 * choice.stake > -choice.stake


def _rivalry(view: View) -> float:
    """What a penalty for one other player is worth, against one of one's own."""
    return 1 / (len(view.seats) - 1)


def _bluff_rate(seat: Conduct) -> float:
    """How often they claim with no match, going by their answered claims and who was caught."""
    settled = [claim for claim in seat.claims if claim.answer != "none"]
    unseen = sum(claim.answer == "believed" for claim in settled)
    likely_bluffs = seat.caught + max(0, unseen - _HONEST_CLAIMS * (len(settled) + seat.passes))
    return (likely_bluffs + _USUAL_BLUFFS * _PREJUDICE) / (likely_bluffs + seat.passes + _PREJUDICE)


def _chance_of_a_match(view: View, seats: list[Conduct], seat: int) -> float:
    if (exposed := seats[seat].exposed) and view.is_match(exposed):
        return 1
    matches = max(0, len(SUITS) * view.decks_opened - cards_of_rank_known(view, seats))
    unknown = len(ALL_CARDS) * view.decks_opened - len(view.board.cards) - len(SUITS)
    held = len(view.players[seat].hand)
    return 1 - comb(unknown - matches, held) / comb(unknown, held)
