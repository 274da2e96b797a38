"""Breaking text into lines for an SVG picture, which cannot wrap it by itself."""

from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import east_asian_width

from wcwidth import iter_graphemes

from ..words.isolates import as_plain_text

_LINE_HEIGHT = 1.12
# To keep its words whole, text may shrink to this size. Any less is hard to read.
_SMALLEST = 22


class Wrapped(NamedTuple):
    lines: list[str]
    size: int

    @property
    def line_height(self) -> int:
        return round(self.size * _LINE_HEIGHT)

    @property
    def extra_height(self) -> int:
        """How much taller this is than a single line."""
        return (len(self.lines) - 1) * self.line_height


def wrapped(text: object, size: int, width: float) -> Wrapped:
    """Lines that fit the width. The font is not known, so this errs on the wide side."""
    words = as_plain_text(str(text)).split()
    longest = max(map(_ems, words), default=1)
    size = int(max(_SMALLEST, min(size, width / longest)))
    lines: list[str] = []
    for piece in (piece for word in words for piece in _pieces(word, width / size)):
        if lines and _ems(f"{lines[-1]} {piece}") <= width / size:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return Wrapped(lines, size)


def _pieces(word: str, most_ems: float) -> Iterator[str]:
    """The word itself or, if it is too long for any line, its parts."""
    piece = ""
    for character in iter_graphemes(word):
        if piece and _ems(piece + character) > most_ems:
            yield piece
            piece = ""
        piece += character
    yield piece


def _ems(text: str) -> float:
    return sum(_ems_of_character(character[0]) for character in iter_graphemes(text))


def _ems_of_character(character: str) -> float:
    if character in "MWmw@" or east_asian_width(character) in ("W", "F"):
        return 1.15
    return 0.74 if character.isupper() else 0.6
