"""Claims and their answers in words."""

from collections.abc import Sequence

from ...engine.cards import HIDDEN
from ...engine.events import Answered, Claimed, Passed, Showdown
from ..labels import Label
from ..language import _
from .cards import card_name
from .sips import Sips


def tell(event: Claimed | Passed | Answered | Showdown, names: Sequence[Label], sips: Sips) -> str:
    match event:
        case Claimed():
            said = _(
                "{name} claims a match, and names {other}.",
                name=names[event.seat],
                other=names[event.to],
            )
            if event.card == HIDDEN:
                return said
            return f"{said} {_('Put forward: {card}.', card=card_name(event.card))}"
        case Passed():
            return _("{name} passes.", name=names[event.seat])
        case Answered():
            taken = sips.last(event.loser, event.amount)
            cost = _("{name} takes {amount}.", name=names[event.loser], amount=taken)
            return f"{answer(event, names)} {cost}"
        case Showdown():
            return _("Showdown: every hand is shown.")


def answer(event: Answered, names: Sequence[Label]) -> str:
    who = {"name": names[event.seat], "other": names[event.claimer]}
    if not event.doubted:
        return _("{name} believes {other}.", **who)
    if event.caught:
        return _("{name} doubts {other}, and it was a bluff.", **who)
    return _("{name} doubts {other}, but it was true.", **who)
