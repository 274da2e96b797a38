"""The moves on offer, and which of them a typed line means."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...api.story import names_in
from ...engine.choice import Choice
from ...engine.errors import BadInput, quoted, translatable
from ...engine.moves import CALLS, Move
from ...engine.odds import Odds
from ...engine.players import name_key
from ...engine.view import View
from ...ui.game.question import calls_of
from ...ui.words.isolates import as_plain_text
from ...ui.words.language import _
from ...ui.words.numbers import amount

_GIVE = re.compile(r"(?:(?:give|g) )?(?:to )?(.+?)(?: ([0-9]{1,9}))?")


class Offer(NamedTuple):
    move: Move
    label: str
    detail: str = ""
    odds: Odds | None = None


def offers_of(view: View, choice: Choice) -> list[Offer]:
    """Calls come first, in the order of the screens' buttons."""
    calls = calls_of(choice.ask, choice.shown_odds) if choice.ask else ()
    offers = [Offer(CALLS[call.name], call.label, odds=call.odds) for call in calls]
    return offers + [_offer(move, view, choice) for move in choice.moves[len(offers) :]]


def _offer(move: Move, view: View, choice: Choice) -> Offer:
    if move.seat is not None:
        score = amount(view.players[move.seat].score, view.rules)
        return Offer(move, as_plain_text(str(names_in(view)[move.seat])), score)
    match move.name:
        case "keep":
            return Offer(move, _("Keep the card") if choice.gift else _("Pass"))
        case "believe":
            cost = amount(choice.stake, view.rules)
            return Offer(move, _("Believe"), _("take {amount}", amount=cost))
        case "doubt":
            return Offer(move, _("Doubt"), _("one of you takes {count}", count=2 * choice.stake))
        case "bank":
            return Offer(move, _("Hop off with {count}", count=choice.stake))
        case "stop":
            return Offer(move, _("Stop the bus"))
    return Offer(move, _("Flip the next card"), "Enter")


def letter_of(offer: Offer, offers: Sequence[Offer]) -> str:
    """The one letter that means this move, if any does. "Hop off" is b, as h is often a call."""
    is_bank = offer.move.name == "bank"
    letter = name_key(offer.move.name if is_bank else offer.label)[:1]
    return letter if letter.isalpha() and _matches(letter, offers) == [offer] else ""


def read_move(line: str, offers: Sequence[Offer]) -> Move:
    """By number, by name, or by the start of a name. A give may end with how much."""
    typed = name_key(line)
    found = _matches(typed, offers)
    if not found and (give := _GIVE.fullmatch(typed)):
        gives = [each for each in _matches(give[1], offers) if each.move.seat is not None]
        part = int(give[2]) if give[2] else None
        found = [each._replace(move=each.move._replace(amount=part)) for each in gives]
    if len(found) == 1:
        return found[0].move
    raise BadInput(
        translatable("{typed} could mean more than one move. Type its number.")
        if found
        else translatable("{typed} is not one of these moves. Type its number, or ? for help."),
        typed=quoted(line),
    )


def _matches(typed: str, offers: Sequence[Offer]) -> list[Offer]:
    """A whole word wins over the start of one, and a call over any other move."""
    by_number = [each for number, each in enumerate(offers, 1) if typed == str(number)]
    by_word = [each for each in offers if typed in _words(each)]
    begun = [each for each in offers if any(word.startswith(typed) for word in _words(each))]
    calls = [e for e in begun if e.move.name in CALLS and name_key(e.label).startswith(typed)]
    return by_number or by_word or calls or begun


def _words(offer: Offer) -> tuple[str, str]:
    return name_key(offer.label), offer.move.name
