"""What a choice is asked with, in the screens' words."""

from typing import assert_never

from ...api.story import names_in
from ...engine.choice import Choice
from ...engine.route import stop_numbers
from ...engine.stages.bluff import Bluff
from ...engine.stages.bus import Bus
from ...engine.stages.calls import Calls
from ...engine.stages.deal import Deal
from ...engine.stages.gauntlet import Gauntlet
from ...engine.stages.invitation import Invitation
from ...engine.stages.over import Over
from ...engine.stages.pyramid import Pyramid
from ...engine.stages.race import Race
from ...engine.stages.rows import Rows
from ...engine.stages.tiebreak import Tiebreak
from ...engine.stages.trips import Trips
from ...engine.stakes import pot
from ...engine.view import View
from ...ui.game.question import strip_of
from ...ui.words import bluffs, ride
from ...ui.words.calls import question_text
from ...ui.words.cards import a_rank
from ...ui.words.language import _
from ...ui.words.numbers import amount


def heading(view: View, seat: int | None) -> str:
    """Where the game stands. It changes when a turn, a trip or a stage does."""
    name = "" if seat is None else str(names_in(view)[seat])
    match stage := view.stage:
        case Calls() | Race() | Over():
            return name
        case Deal():
            return _("The deal")
        case Pyramid() | Bluff():
            return _("The pyramid")
        case Rows():
            return _("Take and give")
        case Tiebreak():
            return _("Tie-break")
        case Invitation() | Gauntlet():
            return _("{name} rides the bus", name=name)
        case Bus():
            trip = _("trip {number}", number=stage.crashes + 1)
            return f"{_('{name} rides the bus', name=name)} · {trip}"
        case Trips():
            trip = _("trip {number} of {count}", number=stage.number, count=view.rules.trips)
            return f"{name} · {trip}"
        case unknown:
            assert_never(unknown)


def question(view: View, choice: Choice) -> str:
    if choice.ask:
        return question_text(choice.ask.question)
    if choice.claimer is not None:
        return _("Do you believe {name}?", name=names_in(view)[choice.claimer])
    if choice.is_give:
        return _("Who gets {amount}?", amount=amount(choice.stake, view.rules))
    if choice.is_invitation:
        return _("Who comes along?")
    if choice.seat is None:
        turned, count = len(view.board.cards), len(view.board.values)
        return f"{heading(view, None)} · {_('{turned} of {count}', turned=turned, count=count)}"
    return _("Who rides?")


def remarks(view: View, choice: Choice) -> list[str]:
    """What is at stake, any house rule that could decide it, and any change of deck."""
    strip = strip_of(choice.ask) if choice.ask else None
    said = (_stake(view, choice), strip and strip.note, _deck(view))
    return [each for each in said if each]


def _deck(view: View) -> str:
    if view.may_run_out:
        return _("A fresh deck may be opened this round.")
    return _("The next card comes from a fresh deck.") if view.fresh_deck_due else ""


def _stake(view: View, choice: Choice) -> str:
    stake = amount(choice.stake, view.rules)
    if choice.claimer is not None:
        return bluffs.evidence(view, choice.claimer)
    if choice.is_give:
        return _claim(view, choice) if not choice.gift else _split(choice)
    match view.stage:
        case Calls():
            return _("A miss costs {amount}.", amount=stake)
        case Race():
            return _("Right banks {amount}. A miss ends the turn.", amount=stake)
        case Invitation():
            return ride.co_driver_rule()
        case Bus(held=()):
            stops = stop_numbers(view.rules)[-1]
            return _("Pass all {count} stops without a crash to get off.", count=stops)
        case Gauntlet(turned=()):
            return ride.gauntlet_rule()
        case Trips() if choice.ask and choice.stake:
            return _("Ride on for {count}.", count=pot(view.rules, len(choice.ask.held) + 1))
        case Trips():
            return _("Every right call grows the pot. A miss loses it.")
        case Deal() | Pyramid() | Bluff() | Rows() | Tiebreak() | Bus() | Gauntlet() | Over():
            return ""
        case unknown:
            assert_never(unknown)


def _split(choice: Choice) -> str:
    can_split = choice.stake > 1 and sum(move.seat is not None for move in choice.moves) > 1
    return _("To split it, type a name and then how much.") if can_split else ""


def _claim(view: View, choice: Choice) -> str:
    double = amount(2 * choice.stake, view.rules)
    if view.holds_match(choice.seat):
        held = _("You have {rank}", rank=a_rank(view.board.cards[-1].rank))
        return f"{held}. {_('If they doubt you, they take {amount}.', amount=double)}"
    risk = _("Name someone to bluff. If you are caught, you take {amount}.", amount=double)
    return f"{_('You have no match')}. {risk}"
