"""The 52 cards, and how they are written."""

from typing import Literal, NamedTuple

from .errors import BadInput, quoted, translatable

Suit = Literal["hearts", "diamonds", "clubs", "spades"]
Colour = Literal["red", "black"]

SUITS: tuple[Suit, ...] = ("hearts", "diamonds", "clubs", "spades")
JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, ACE + 1)
_LETTERS = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Card(NamedTuple):
    """`rank` only names the card. Compare ranks with `Rules.height`, which knows about aces."""

    rank: int
    suit: Suit

    @property
    def colour(self) -> Colour:
        return "red" if self.suit in ("hearts", "diamonds") else "black"

    def __str__(self) -> str:
        return f"{_LETTERS.get(self.rank, self.rank)}{self.suit[0].upper()}"


Cards = tuple[Card, ...]

ALL_CARDS: Cards = tuple(sorted(Card(rank, suit) for rank in RANKS for suit in SUITS))

HIDDEN = Card(0, "spades")
"""Stands in a view for a card that the viewer may not see."""

_BY_CODE = {str(card): card for card in ALL_CARDS}
# Phones add an invisible variation selector to a suit sign.
_AS_TYPED = str.maketrans(
    dict(zip("♥♡♦♢♣♧♠♤", "HHDDCCSS", strict=True)) | {"T": "10", "\ufe0e": "", "\ufe0f": ""}
)


def parse_card(text: object) -> Card:
    """Read a card as people type it: any letter case, 10 or T, a suit's letter or sign."""
    if isinstance(text, str):
        card = _BY_CODE.get(text) or _BY_CODE.get(text.strip().upper().translate(_AS_TYPED))
        if card:
            return card
    raise BadInput(
        translatable(
            "{text} is not a card. "
            "Write a rank (2-10, J, Q, K, A), then a suit (H, D, C, S), like 9H."
        ),
        text=quoted(text),
    )
