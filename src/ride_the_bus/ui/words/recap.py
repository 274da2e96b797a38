"""A player's luck and judgement, in sentences that need no head for odds."""

from fractions import Fraction

from ...analysis.recap import PlayerRecap
from .calls import call_word
from .language import _

# A win or a miss is only worth telling if the odds were clearly the other way.
_LONG_SHOT = Fraction(1, 3)
_NEARLY_SURE = Fraction(3, 4)


def luck_and_judgement(played: PlayerRecap) -> list[str]:
    if not played.calls:
        return []
    luck = _(
        "Guessed {right} of {calls} right. Average luck gives about {expected}.",
        right=played.right,
        calls=played.calls,
        expected=round(played.expected),
    )
    return [luck, _judgement(played), *_surprises(played)]


def _judgement(played: PlayerRecap) -> str:
    if played.best == played.choices:
        return _("Made the best choice every time.")
    return _(
        "Made the best choice {best} of {choices} times.",
        best=played.best,
        choices=played.choices,
    )


def _surprises(played: PlayerRecap) -> list[str]:
    lines, win, miss = [], played.boldest, played.cruellest
    if win and 0 < win.chance <= _LONG_SHOT:
        lines.append(
            _(
                "Lucky break: “{call}” came up, as it does only 1 time in {count}.",
                call=call_word(win.called.call),
                count=round(1 / win.chance),
            )
        )
    if miss and miss.chance >= _NEARLY_SURE:
        lines.append(
            _(
                "Hard luck: “{call}” lost, though it wins {count} times in 10.",
                call=call_word(miss.called.call),
                count=min(9, round(10 * miss.chance)),
            )
        )
    return lines
