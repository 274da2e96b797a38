"""Every event as a line, for the history drawer, the screens and `ride-the-bus replay`."""

from collections.abc import Sequence

from ...engine import events
from ...engine.cards import HIDDEN
from ...engine.log import Entry
from ...engine.view import View
from ...rooms.model import Proxy
from . import bluffs, rows, verdicts
from .calls import call_word, tiebreak_text
from .cards import card_name
from .labels import Label
from .language import _, ngettext
from .numbers import amount, listed
from .proxies import chose_for
from .sips import Sips


def tell(event: events.Event, view: View, names: Sequence[Label], sips: Sips | None = None) -> str:
    """One event as a sentence.

    `sips` holds the limits just after the event. Without it, amounts are in the rules' unit.
    """
    rules, sips = view.rules, sips or Sips(view.rules)
    match event:
        case events.Called():
            return _call_told(event, names[event.seat], sips)
        case events.Dealt(seat=seat, card=card) if card == HIDDEN:
            return _("{name} is dealt a card.", name=names[seat])
        case events.Dealt(seat=seat, card=card):
            return _("{name} is dealt: {card}.", name=names[seat], card=card_name(card))
        case events.FreshDeck():
            return _("A fresh deck is opened.")
        case events.LastRound():
            return _("The deck has run out: this is the last round.")
        case events.PyramidFlipped(card=card, value=value):
            worth = sips.offered(value)
            return _("Pyramid: {card}, worth {amount}.", card=card_name(card), amount=worth)
        case events.RowFlipped() | events.Took():
            return rows.tell(event, names, sips)
        case events.Gave(seat=seat, to=to, amount=count):
            gift = sips.last(to, count)
            return _(
                "{name} gives {amount} to {other}.", name=names[seat], amount=gift, other=names[to]
            )
        case events.Kept(seat=seat):
            return _("{name} keeps the card.", name=names[seat])
        case events.Claimed() | events.Passed() | events.Answered() | events.Showdown():
            return bluffs.tell(event, names, sips)
        case events.Banked(seat=seat, amount=count):
            return _(
                "{name} hops off with {amount}.", name=names[seat], amount=amount(count, rules)
            )
        case events.Tied(seats=seats):
            tied = _("{names} are level.", names=listed(names[seat] for seat in seats))
            return f"{tied} {tiebreak_text(rules)}"
        case events.TiebreakFlipped(flips=flips):
            seat, card = flips[-1]
            return _("{name} flips: {card}.", name=names[seat], card=card_name(card))
        case events.Boarded(seat=seat, why="score"):
            return _("{name} has the highest score, and rides the bus.", name=names[seat])
        case events.Boarded(seat=seat, why="cards"):
            return _("{name} holds the most cards, and rides the bus.", name=names[seat])
        case events.Boarded(seat=seat, why="hand-total"):
            return _(
                "{name} has the highest hand, worth {total}, and rides the bus.",
                name=names[seat],
                total=rules.total(view.players[seat].hand),
            )
        case events.Boarded(seat=seat):
            return _("{name} loses the tie-break, and rides the bus.", name=names[seat])
        case events.Invited(seat=seat, to=to):
            return _("{name} takes {other} along as co-driver.", name=names[seat], other=names[to])
        case events.SharedCrash(seat=seat, amount=count):
            cost = sips.last(seat, count)
            return _("{name} takes {amount} as co-driver.", name=names[seat], amount=cost)
        case events.Joined(seat=seat):
            return _("{name} joins the table.", name=names[seat])
        case events.Left(seat=seat):
            return _("{name} leaves the table.", name=names[seat])
        case events.Ended():
            return f"{outcome(event, view, names)}. {outcome_detail(event, view)}"


def tell_move(
    entry: Entry, view: View, names: Sequence[Label], sips: Sips, proxy: Proxy | None
) -> list[str]:
    """A line for each of an entry's events. If a `proxy` chose the move, its own line says so."""
    lines = [tell(event, view, names, sips) for event in entry.events]
    if proxy and entry.seat is not None:
        at, called = entry.events.index(main_event(entry)), entry.called
        what = _verdict_told(called, sips) if called else lines[at]
        lines[at] = f"{chose_for(proxy, names[entry.seat], called)} {what}"
    return lines


def main_event(entry: Entry) -> events.Event:
    """The event for the move itself, as opposed to a fresh deck before it or what followed."""
    return next(each for each in entry.events if not isinstance(each, events.FreshDeck))


def nobody_scored(over: events.Ended, view: View) -> bool:
    """By the rules, a table on no points shares the win. The screens do not celebrate that."""
    if view.rules.kind.scores != "points" or not over.winners:
        return False
    return view.players[over.winners[0]].score == 0


def outcome(over: events.Ended, view: View, names: Sequence[Label]) -> str:
    if over.winners and len(view.players) == 1:
        return _("{name} made all the trips", name=names[0])
    if nobody_scored(over, view):
        return _("Nobody scored")
    if len(over.winners) > 1:
        return _("{names} share the win", names=listed(names[seat] for seat in over.winners))
    if over.winners:
        return _("{name} wins", name=names[over.winners[0]])
    if over.rider is None:
        return _("Nobody wins")
    if view.players[over.rider].out:
        return _("{name} left in the middle of the ride", name=names[over.rider])
    if over.ending == "escaped":
        return _("{name} escaped the bus", name=names[over.rider])
    if over.ending == "let-off":
        return _("The driver let {name} off", name=names[over.rider])
    return _("{name} stopped the bus", name=names[over.rider])


def outcome_detail(over: events.Ended, view: View) -> str:
    if over.winners:
        top_score = view.players[over.winners[0]].score
        if len(view.players) == 1:
            return _("Score: {amount}.", amount=amount(top_score, view.rules))
        if nobody_scored(over, view):
            return _("The cards won this one.")
        if view.rules.kind.scores == "penalties":
            return _("Lowest score: {count}.", count=top_score)
        return _("Top score: {amount}.", amount=amount(top_score, view.rules))
    if over.rider is None:
        return _("Too few players were left to go on.")
    if not over.crashes:
        escaped = over.ending == "escaped"
        return _("Not a single crash.") if escaped else _("The ride was cut short.")
    return ngettext("There was {n} crash.", "There were {n} crashes.", over.crashes)


def _verdict_told(called: events.Called, sips: Sips) -> str:
    headline = verdicts.headline(called, to_player=False, sips=sips)
    return f"{verdicts.fact(called)} {headline}".lstrip()


def _call_told(called: events.Called, name: Label, sips: Sips) -> str:
    verdict = _verdict_told(called, sips)
    if called.call == "flip":
        return _("{name} flips. {verdict}", name=name, verdict=verdict)
    return _(
        "{name} says {call}. {verdict}", name=name, call=call_word(called.call), verdict=verdict
    )
