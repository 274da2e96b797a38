"""Cards in words. Each grammatical role has its own messages, so that articles can agree."""

from ...engine.cards import ACE, HIDDEN, JACK, KING, QUEEN, Card, Cards, Suit
from ...engine.errors import translatable
from .language import _, ngettext, pgettext
from .numbers import listed

_PIPS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
_COURTS = {
    JACK: translatable("jack"),
    QUEEN: translatable("queen"),
    KING: translatable("king"),
    ACE: translatable("ace"),
}


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def rank_letter(rank: int) -> str:
    if rank < JACK:
        return str(rank)
    return pgettext("letters on the jack, queen, king and ace", "J Q K A").split()[rank - JACK]


def short_name(card: Card) -> str:
    """Such as "3♥". The suit keeps a rank from being mistaken for a number of cards."""
    return rank_letter(card.rank) + _PIPS[card.suit]


def suit_name(suit: Suit) -> str:
    """As it stands in a card's name."""
    match suit:
        case "hearts":
            return pgettext("in a card's name", "hearts")
        case "diamonds":
            return pgettext("in a card's name", "diamonds")
        case "clubs":
            return pgettext("in a card's name", "clubs")
        case "spades":
            return pgettext("in a card's name", "spades")


def card_name(card: Card) -> str:
    """With no article: "queen of clubs"."""
    rank = _(_COURTS[card.rank]) if card.rank in _COURTS else card.rank
    return _("{rank} of {suit}", rank=rank, suit=suit_name(card.suit))


def hand_in_words(hand: Cards) -> str:
    """The cards' names, or only their number if the hand is hidden."""
    if not hand or HIDDEN in hand:
        return ngettext("{n} card", "{n} cards", len(hand)) + "."
    return capitalised(listed(map(card_name, hand))) + "."


def the_card(card: Card) -> str:
    name = card_name(card)
    return {
        JACK: pgettext("subject, a jack", "the {card}", card=name),
        QUEEN: pgettext("subject, a queen", "the {card}", card=name),
        KING: pgettext("subject, a king", "the {card}", card=name),
        ACE: pgettext("subject, an ace", "the {card}", card=name),
    }.get(card.rank) or pgettext("subject, a number", "the {card}", card=name)


def a_rank(rank: int) -> str:
    return {
        8: pgettext("subject", "an 8"),
        JACK: pgettext("subject", "a jack"),
        QUEEN: pgettext("subject", "a queen"),
        KING: pgettext("subject", "a king"),
        ACE: pgettext("subject", "an ace"),
    }.get(rank) or pgettext("subject", "a {number}", number=rank)


def a_rank_as_bound(rank: int) -> str:
    return {
        8: pgettext("after 'between'", "an 8"),
        JACK: pgettext("after 'between'", "a jack"),
        QUEEN: pgettext("after 'between'", "a queen"),
        KING: pgettext("after 'between'", "a king"),
        ACE: pgettext("after 'between'", "an ace"),
    }.get(rank) or pgettext("after 'between'", "a {number}", number=rank)


def another(rank: int) -> str:
    return {
        JACK: pgettext("subject", "another jack"),
        QUEEN: pgettext("subject", "another queen"),
        KING: pgettext("subject", "another king"),
        ACE: pgettext("subject", "another ace"),
    }.get(rank) or pgettext("subject", "another {number}", number=rank)
