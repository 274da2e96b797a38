"""Receipts: a phone shows what its own players have paid or earned since its last tap.

The amounts come from the log's `score_changes`, so a new stage is covered without a line here.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.errors import translatable
from ...engine.events import Answered, Called, FreshDeck, Gave, SharedCrash
from ...engine.flow import Stage
from ..words import verdicts
from ..words.language import _
from ..words.narration import tell
from ..words.numbers import listed
from ..words.sips import Amount, ScoreChange, score_changes, totals
from .presenter import Presenter

# Of more cards than this, only the newest are described. The history has the rest.
_CARDS_TOLD = 3


class Receipt(NamedTuple):
    """All that one player has paid or earned."""

    headline: str
    reason: str
    tone: str
    card: Card | None
    """The card that did it, if one card did."""
    is_fresh: bool
    """Part of it has only just happened."""


def receipts_for(shown: Presenter[Stage], device: str) -> tuple[Receipt, ...]:
    room, view = shown.room, shown.view
    own = [seat for seat in view.seats if room.person_at(seat).device == device]
    told = [each for each in shown.score_changes if each.seat in shown.panel.accounts_for]
    untold = [
        change
        for change in score_changes(room, view, since=_last_tap(shown, own))
        if change.seat in own and change not in told
    ]
    return tuple(
        _receipt(shown, [each for each in untold if each.seat == seat], total, len(own) == 1)
        for seat, total in totals(untold).items()
    )


def _last_tap(shown: Presenter[Stage], own: Sequence[int]) -> int:
    """The version that was on the screen when one of these seats last made a move."""
    room, version, has_moved = shown.room, shown.view.version, False
    floor = 0 if room.code else room.seen
    for entry in shown.view.latest():
        if version <= floor:
            break
        version -= 1
        has_moved |= entry.seat in own and entry.move.name != "join"
        # A flip on the board is no seat's move, but with one phone it can only be this phone's tap.
        has_moved |= entry.seat is None and room.code is None
        # Moves that were played together were all chosen on the screen before the first of them.
        if has_moved and not entry.follows:
            break
    return version


def _receipt(
    shown: Presenter[Stage], changes: list[ScoreChange], total: Amount, is_only_player: bool
) -> Receipt:
    newest, name = changes[0], shown.names[changes[0].seat]
    is_penalty = shown.view.rules.kind.scores == "penalties"
    if is_only_player:
        headline = _("You take {amount}") if is_penalty else _("You get {amount}")
    else:
        headline = _("{name} takes {amount}") if is_penalty else _("{name} gets {amount}")
    return Receipt(
        headline.format(name=name, amount=total),
        " ".join(_reasons(shown, changes, is_only_player)),
        "wrong" if is_penalty else "right",
        newest.entry.card if len(changes) == 1 else None,
        newest.version > shown.news_version - len(shown.news),
    )


def _reasons(
    shown: Presenter[Stage], changes: list[ScoreChange], is_only_player: bool
) -> list[str]:
    """Amounts that came from other players are listed together, one sentence for each cause."""
    from_others: dict[str, Counter[int]] = {}
    from_cards = []
    for change in reversed(changes):
        if cause := _caused_by_another(change):
            sentence, other = cause
            from_others.setdefault(sentence, Counter())[other] += sum(change.amount)
        else:
            from_cards.append(_what_happened(shown, change, is_only_player))
    has_parts = len(from_cards) + sum(map(len, from_others.values())) > 1

    def share(seat: int, count: int) -> str:
        return f"{shown.names[seat]}\N{NO-BREAK SPACE}(+{count})" if has_parts else shown.name(seat)

    return from_cards[-_CARDS_TOLD:] + [
        _(sentence, names=listed(share(*each) for each in shares.items()))
        for sentence, shares in from_others.items()
    ]


def _caused_by_another(change: ScoreChange) -> tuple[str, int] | None:
    """A sentence that awaits `names`, and the seat to name in it."""
    for event in change.entry.events:
        match event:
            case SharedCrash() if event.seat == change.seat:
                return translatable("As co-driver for {names}."), event.rider
            case Gave():
                return translatable("From {names}."), event.seat
            case Answered(caught=True):
                return translatable("Caught bluffing by {names}."), event.seat
            case Answered(doubted=True):
                return translatable("For wrongly doubting {names}."), event.claimer
            case Answered():
                return translatable("For believing {names}."), event.claimer
    return None


def _what_happened(shown: Presenter[Stage], change: ScoreChange, is_only_player: bool) -> str:
    """A call has its verdict's reason. Anything else is told as the history tells it."""
    event = next(each for each in change.entry.events if not isinstance(each, FreshDeck))
    if not isinstance(event, Called):
        return tell(event, shown.view, shown.names, change.sips)
    is_you = is_only_player and event.seat == change.seat
    return verdicts.reason(event, None if is_you else shown.names[event.seat])
