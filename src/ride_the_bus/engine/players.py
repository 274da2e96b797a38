"""Who sits at the table, and what counts as a name."""

import re
import unicodedata
from itertools import islice
from typing import Literal, NamedTuple, get_args

from wcwidth import iter_graphemes

from .cards import Cards
from .errors import BadInput, quoted, translatable

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

MAX_SEATS = 16
MAX_NAME_LENGTH = 24
"""In characters as a reader counts them: a flag, or an emoji of a whole family, is one."""
MAX_NAME_CODE_POINTS = 96
"""One character can be made of any number of code points, so those have a limit too."""

# Control characters, text-direction overrides and half surrogates are instructions, not text.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters and marks that draw nothing: fillers, the blank Braille cell and variation selectors.
_INKLESS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


class Player(NamedTuple):
    """`answers` says which of their questions in the calls they got right.

    `owed` is what they have won the right to give away, and have yet to.
    """

    name: str
    cpu: Level | None = None
    score: int = 0
    hand: Cards = ()
    answers: tuple[bool, ...] = ()
    out: bool = False
    owed: int = 0


def clean_name(name: object) -> str:
    """The name as typed, less stray spaces and control characters. Empty if nothing would show."""
    if not isinstance(name, str):
        raise BadInput("A name must be text, not {name}.", name=quoted(name))
    text = " ".join(unicodedata.normalize("NFC", _NOT_TEXT.sub(" ", name)).split())
    if cut_name(text) != text:
        raise BadInput(
            translatable("“{name}…” is too long: a name has at most {limit} characters."),
            name=cut_name(text, MAX_NAME_LENGTH // 2),
            limit=MAX_NAME_LENGTH,
        )
    return text if name_key(text) else ""


def cut_name(name: str, length: int = MAX_NAME_LENGTH) -> str:
    """The start of a name, as far as it fits the limits. No character is cut in half."""
    kept = ""
    # One more code point than fits shows whether the last character is whole.
    for character in islice(iter_graphemes(name[: MAX_NAME_CODE_POINTS + 1]), length):
        if len(kept) + len(character) > MAX_NAME_CODE_POINTS:
            break
        kept += character
    return kept


def name_key(name: str) -> str:
    """What shows of a name, whatever its letter case."""
    inked = (char for char in _INKLESS.sub("", name) if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(inked)).casefold().split())


def parse_level(level: object) -> Level | None:
    """A computer's level, or None for a person."""
    if level is None:
        return None
    for known in LEVELS:
        if isinstance(level, str) and level.strip().lower() == known:
            return known
    raise BadInput(
        translatable("A computer cannot be {level}. Choose from: {allowed}."),
        level=quoted(level),
        allowed=", ".join(LEVELS),
    )


def seated(player: Player, seat: int) -> Player:
    """The player as they sit down: on 0, and named after the seat if they gave no name."""
    return Player(clean_name(player.name) or f"Player {seat + 1}", player.cpu)
