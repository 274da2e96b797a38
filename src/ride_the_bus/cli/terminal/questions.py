"""What a choice is asked with, in the screens' words."""

from ...api.story import names_in
from ...engine.choice import Choice
from ...engine.route import stop_numbers
from ...engine.stakes import pot
from ...engine.state import write_state
from ...engine.view import View
from ...ui.game.question import strip_of
from ...ui.words import bluffs
from ...ui.words.calls import question_text
from ...ui.words.cards import a_rank
from ...ui.words.language import _
from ...ui.words.numbers import amount


def heading(view: View, seat: int | None) -> str:
    """Where the game stands. It changes when a turn, a trip or a stage does."""
    state, name = write_state(view), "" if seat is None else names_in(view)[seat]
    match view.stage.name:
        case "pyramid":
            return _("The pyramid")
        case "tiebreak":
            return _("Tie-break")
        case "bus":
            trip = _("trip {number}", number=state["crashes"] + 1)
            return f"{_('{name} rides the bus', name=name)} · {trip}"
        case "trips":
            trip = _("trip {number} of {count}", number=state["trip"], count=view.rules.trips)
            return f"{name} · {trip}"
    return str(name)


def question(view: View, choice: Choice) -> str:
    if choice.ask:
        return question_text(choice.ask.question)
    if choice.claimer is not None:
        return _("Do you believe {name}?", name=names_in(view)[choice.claimer])
    if choice.is_give:
        return _("Who gets {amount}?", amount=amount(choice.stake, view.rules))
    if choice.seat is None:
        turned, count = len(view.board.cards), len(view.board.values)
        return f"{_('The pyramid')} · {_('{turned} of {count}', turned=turned, count=count)}"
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
    match view.stage.name:
        case "calls":
            return _("A miss costs {amount}.", amount=stake)
        case "race":
            return _("Right banks {amount}. A miss ends the turn.", amount=stake)
        case "bus" if choice.ask and not choice.ask.held:
            stops = stop_numbers(view.rules)[-1]
            return _("Pass all {count} stops without a crash to get off.", count=stops)
        case "trips" if not choice.stake:
            return _("Every right call grows the pot. A miss loses it.")
        case "trips" if choice.ask:
            return _("Ride on for {count}.", count=pot(view.rules, len(choice.ask.held) + 1))
    return ""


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
