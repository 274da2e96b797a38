"""The two rows in words."""

from collections.abc import Sequence
from typing import Literal

from ...engine.events import RowFlipped, Took
from .cards import card_name, short_name
from .labels import Label
from .language import _, pgettext
from .numbers import listed
from .sips import Sips


def row_name(row: Literal["take", "give"]) -> str:
    return (
        pgettext("a row of cards", "Take") if row == "take" else pgettext("a row of cards", "Give")
    )


def tell(event: RowFlipped | Took, names: Sequence[Label], sips: Sips) -> str:
    if isinstance(event, Took):
        return _(
            "{name} holds {cards}, and takes {amount}.",
            name=names[event.seat],
            cards=listed(map(short_name, event.matches)),
            amount=sips.last(event.seat, event.amount),
        )
    worth = {"card": card_name(event.card), "amount": sips.in_general(event.value)}
    if event.row == "take":
        return _("Take card: {card}, {amount} for each match.", **worth)
    return _("Give card: {card}, {amount} for each match.", **worth)
