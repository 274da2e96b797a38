"""Claims and their answers in words."""

from collections.abc import Sequence

from ...analysis.claims import cards_of_rank_known, conduct_in
from ...engine.cards import HIDDEN
from ...engine.events import Answered, Claimed, Passed, Showdown
from ...engine.view import View
from .cards import card_name
from .labels import Label
from .language import _, ngettext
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


def evidence(view: View, claimer: int) -> str:
    """The facts that help the target of a claim decide whether to believe it."""
    seats = conduct_in(view)
    known, caught = cards_of_rank_known(view, seats), seats[claimer].caught
    placed = ngettext(
        "You have seen {n} card of this rank.",
        "You have seen {n} cards of this rank.",
        known,
    )
    record = ngettext("Caught bluffing {n} time.", "Caught bluffing {n} times.", caught)
    return f"{placed} {record if caught else _('Not caught bluffing yet.')}"


def answer(event: Answered, names: Sequence[Label]) -> str:
    who = {"name": names[event.seat], "other": names[event.claimer]}
    if not event.doubted:
        return _("{name} believes {other}.", **who)
    if event.caught:
        return _("{name} doubts {other}, and it was a bluff.", **who)
    return _("{name} doubts {other}, but it was true.", **who)
