"""Receipts: a phone shows what its own players have paid or earned since its last tap.

The amounts come from the log's `score_changes`, so a new stage needs no code here.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.errors import translatable
from ...engine.events import Answered, Called, Gave, SharedCrash
from ...engine.flow import Stage
from ...engine.log import Entry
from ...rooms.model import Proxy, Room
from ..words import verdicts
from ..words.language import _
from ..words.narration import main_event, tell
from ..words.numbers import listed
from ..words.proxies import chose_for
from ..words.sips import Amount, ScoreChange, Sips, score_changes, sips_through, totals
from .pauses import present
from .presenter import Presenter

# Of more cards than this, only the newest are described. The history has the rest.
_CARDS_TOLD = 3


class Receipt(NamedTuple):
    """All that one player has paid or earned, or a move that was made for them."""

    headline: str
    reason: str
    tone: str = "plain"
    card: Card | None = None
    """The card that did it, if one card did."""
    is_fresh: bool = False
    """Part of it has only just happened."""


class Receipts(NamedTuple):
    lines: tuple[Receipt, ...] = ()
    is_anything_unread: bool = False
    """Also true while the verdict's panel tells it all, so that a tap marks that as read."""


def receipts_for(shown: Presenter[Stage], device: str, *, has_panel: bool = True) -> Receipts:
    """This device's receipts, without what the verdict's panel already says if it `has_panel`."""
    room, view = shown.room, shown.view
    own = room.seats_on(device)
    if not own:
        return Receipts()
    since, is_you = _last_tap(shown, own), len(own) == 1
    unread = [change for change in score_changes(room, view, since) if change.seat in own]
    in_the_panel = shown.panel.accounts_for if has_panel else ()
    told = [change for change in shown.score_changes if change.seat in in_the_panel]
    untold = [change for change in unread if change not in told]
    lines = [
        _receipt(shown, [each for each in untold if each.seat == seat], total, is_you)
        for seat, total in totals(untold).items()
    ]
    lines += _moves_made_for(shown, own, since, untold)
    return Receipts(tuple(lines), bool(unread or lines))


def receipts_at_the_end(room: Room, device: str) -> Receipts:
    """For the results, which follow a game's last move whether or not everyone has read it."""
    shown = present(room, None)
    return receipts_for(shown, device, has_panel=False) if shown else Receipts()


def _last_tap(shown: Presenter[Stage], own: Sequence[int]) -> int:
    """The version that was on this phone's screen at its last tap.

    The log knows of the taps that were moves, and the room notes any other that matters.
    """
    room, version, has_moved = shown.room, shown.view.version, False
    assert room.playing
    read_up_to = max(room.playing.read_up_to.get(room.seats[seat], 0) for seat in own)
    for entry in shown.view.latest():
        if version <= read_up_to:
            break
        version -= 1
        is_own_move = entry.seat in own and entry.move.name != "join"
        has_moved |= is_own_move and not room.played_for(version)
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
        _is_news(shown, newest.version),
    )


def _moves_made_for(
    shown: Presenter[Stage], own: Sequence[int], since: int, receipted: list[ScoreChange]
) -> list[Receipt]:
    """The newest move that someone else chose for each seat, unless the screen says so already."""
    room, view = shown.room, shown.view
    newest: dict[int, tuple[int, Entry, Sips, Proxy]] = {}
    for version, entry, sips in islice(sips_through(room, view), view.version - since):
        if entry.seat is not None and entry.seat in own and (proxy := room.played_for(version - 1)):
            newest.setdefault(entry.seat, (version, entry, sips, proxy))
    lines = []
    for seat, (version, entry, sips, proxy) in newest.items():
        is_in_the_panel = _is_news(shown, version) and seat in shown.panel.accounts_for
        has_receipt = any(each.version == version for each in receipted)
        if entry.called and (is_in_the_panel or has_receipt):
            continue
        headline = chose_for(proxy, shown.names[seat] if len(own) > 1 else None, entry.called)
        event = main_event(entry)
        if isinstance(event, Called):
            what = verdicts.fact(event)
        else:
            what = "" if has_receipt else tell(event, view, shown.names, sips)
        lines.append(Receipt(headline, what, is_fresh=_is_news(shown, version)))
    return lines


def _is_news(shown: Presenter[Stage], version: int) -> bool:
    return version > shown.news_version - len(shown.news)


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
    """If another seat caused this change: a sentence with a place for `names`, and that seat."""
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
    event = main_event(change.entry)
    if not isinstance(event, Called):
        return tell(event, shown.view, shown.names, change.sips)
    is_you = is_only_player and event.seat == change.seat
    proxy = shown.room.played_for(change.version - 1)
    return verdicts.reason(event, None if is_you else shown.names[event.seat], proxy)
