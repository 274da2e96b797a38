"""A call's verdict and its reason, from the event alone."""

from typing import assert_never

from ...engine.cards import ACE, Card
from ...engine.events import Called
from ...engine.questions import SET_SIZE, Ask, judge
from ...engine.stakes import gauntlet_cost
from ...rooms.model import Proxy
from .calls import aces_text, call_word, on_equal_text
from .cards import a_rank, a_rank_as_bound, another, capitalised, the_card
from .language import _, ngettext
from .proxies import chose_for
from .sips import Sips


def tone(called: Called) -> str:
    if called.redrawn or called.ask.question == "opening":
        return "plain"
    return "right" if called.right else "wrong"


def headline(called: Called, *, to_player: bool, sips: Sips | None = None) -> str:
    """The verdict and what it costs or wins. `to_player` addresses whoever made the call.

    `sips` holds the limits just after the call. Without it, amounts are in the rules' unit.
    """
    if called.redrawn:
        return _("Redraw · call again")
    sips = sips or Sips(called.ask.rules)
    if called.right:
        stake = sips.offered(called.stake, by=called.seat)
    else:
        stake = sips.last(called.seat, called.stake)
    cost = _("take {amount}", amount=stake) if to_player else stake
    match called.stage:
        case "calls":
            return _in_the_calls(called, stake, cost)
        case "race":
            return _in_the_race(called, stake)
        case "trips":
            return _on_a_trip(called, stake)
        case "bus":
            return _on_the_bus(called, cost)
        case unknown:
            assert_never(unknown)


def reason(called: Called, caller: object | None, proxy: Proxy | None = None) -> str:
    """The sentence under a verdict that explains it.

    After a miss it repeats the call, and names the `caller` or, with None, addresses them as "you".
    If a `proxy` chose the call, it always says so.
    """
    if proxy:
        return f"{chose_for(proxy, caller, called)} {fact(called)}".rstrip()
    if called.call == "flip" or (tone(called) != "wrong" and not called.is_hidden):
        return fact(called)
    call = call_word(called.call)
    if not called.is_hidden and called.odds.wins == 0:
        said = (
            _("{name} said {call}, but that side can't win.", name=caller, call=call)
            if caller
            else _("You said {call}, but that side can't win.", call=call)
        )
    elif caller:
        said = _("{name} said {call}.", name=caller, call=call)
    else:
        said = _("You said {call}.", call=call)
    return f"{said} {fact(called)}"


def fact(called: Called) -> str:
    """What the card was, with the house rule where one decided it."""
    return "" if called.is_hidden else ruling_text(called.ask, called.card)


def ruling_text(ask: Ask, card: Card) -> str:
    """How a card answers a question, whatever was called."""
    ruling = judge(ask, card)
    if ask.on_equal and ruling.fact in ("tie", "edge"):
        return _("House rule: {rule}", rule=on_equal_text(ask.on_equal, another(card.rank)))
    sentence = capitalised(_plain_fact(ask, card, ruling.fact))
    if ask.rules.bus == "gauntlet" and ruling.fact == "picture":
        added = gauntlet_cost(card.rank)
        more = ngettext("That adds {n} card to turn.", "That adds {n} cards to turn.", added)
        return f"{sentence} {more}"
    compared_an_ace = ask.marks and any(each.rank == ACE for each in (card, *ask.marks))
    return f"{sentence} {aces_text(ask.rules)}" if compared_an_ace else sentence


def _in_the_calls(called: Called, stake: str, cost: str) -> str:
    if not called.right:
        return _("Wrong · {cost}", cost=cost)
    if called.ask.rules.give:
        return _("Right · give {amount}", amount=stake)
    return _("Right · no penalty")


def _in_the_race(called: Called, stake: str) -> str:
    if not called.right:
        return _("Wrong · turn over")
    if len(called.cards) == SET_SIZE:
        return _("Right · {amount}, and a new set", amount=stake)
    return _("Right · {amount}", amount=stake)


def _on_a_trip(called: Called, stake: str) -> str:
    if not called.right:
        return _("Wrong · {amount} lost", amount=stake) if called.stake else _("Wrong · trip over")
    if len(called.cards) == SET_SIZE:
        return _("Jackpot · {amount}", amount=stake)
    return _("Right · the pot is {count}", count=called.stake)


def _on_the_bus(called: Called, cost: str) -> str:
    if not called.right:
        return _("Crash · {cost}", cost=cost)
    to_go = called.stops_left - 1
    ahead = ngettext("{n} more stop", "{n} more stops", to_go) if to_go else _("off the bus!")
    if called.ask.question == "opening":
        return _("Off we go · {ahead}", ahead=ahead)
    if called.call == "flip":
        return _("Safe · {ahead}", ahead=ahead)
    return _("Right · {ahead}", ahead=ahead)


def _plain_fact(ask: Ask, card: Card, fact: str) -> str:
    marks = sorted((mark.rank for mark in ask.marks), key=ask.rules.height)
    if ask.question == "height":
        ranks = {"new": a_rank(card.rank), "old": a_rank(marks[0])}
        if fact == "higher":
            return _("{new} is higher than {old}.", **ranks)
        return _("{new} is lower than {old}.", **ranks)
    if ask.question == "range":
        low, high = map(a_rank_as_bound, marks)
        if fact == "inside":
            return _(
                "{new} is between {low} and {high}.", new=a_rank(card.rank), low=low, high=high
            )
        return _(
            "{new} is not between {low} and {high}.", new=a_rank(card.rank), low=low, high=high
        )
    name = the_card(card)
    match fact:
        case "red":
            return _("{card} is red.", card=name)
        case "black":
            return _("{card} is black.", card=name)
        case "have":
            return _("{card} is of a suit already held.", card=name)
        case "new":
            return _("{card} is of a new suit.", card=name)
        case "picture":
            return _("{card} is a picture card.", card=name)
        case "number":
            return _("{card} is no picture card.", card=name)
        case "high-card":
            return _("{card} is a high card.", card=name)
        case "low-card":
            return _("{card} is under ten.", card=name)
    return _("It is {card}.", card=name)
