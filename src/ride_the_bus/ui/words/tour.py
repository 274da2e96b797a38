"""What each stop of a tour is called, and what is played there."""

from typing import NamedTuple, assert_never

from ...engine.rules import Rules
from ...rooms.model import Room, Stop, Tour
from .language import _
from .rules import game_title, variant_title


class StopWords(NamedTuple):
    title: str
    sentence: str
    """It names no unit, so that it also serves a tour in points."""


def title_in(room: Room) -> str:
    """What the game on screen, or else the next, is called. On a tour that is its stop's name."""
    return (
        stop_words(room.tour.stop, room.rules).title if room.tour else variant_title(room.variant)
    )


def progress_of(tour: Tour) -> str:
    return _("Stop {number} of {stops}", number=tour.number, stops=tour.length)


def end_of_game(room: Room) -> str:
    """What the board says as a game ends. On a tour, "Last stop" would be taken for the tour's."""
    return progress_of(room.tour) if room.tour else _("Last stop")


def stop_words(stop: Stop, rules: Rules) -> StopWords:
    """`rules` are those that are really played, as hidden hands are open on a shared phone."""
    is_hidden = rules.hands == "hidden"
    match stop.name:
        case "all-aboard":
            sentence = _("Guess four cards each, and whoever does worst rides the bus.")
            return StopWords(_("All aboard"), sentence)
        case "quick-bluff" if is_hidden:
            sentence = _("Nobody sees your cards, so claim a match whether you have one or not.")
            return StopWords(_("Quick Bluff"), sentence)
        case "quick-bluff":
            sentence = _("Match your cards to a small pyramid, and whoever has most left rides.")
            return StopWords(_("Quick Pyramid"), sentence)
        case "hop-off":
            sentence = _("Right guesses fill a pot: hop off with it, or risk it on the next card.")
            return StopWords(game_title(stop.game), sentence)
        case "give-and-take":
            sentence = _("A match in one row costs you, and in the other it costs someone else.")
            return StopWords(_("Give and take"), sentence)
        case "two-up-front":
            sentence = _("Right guesses cost someone else, and a co-driver shares every crash.")
            return StopWords(_("Two up front"), sentence)
        case "gauntlet":
            sentence = _("The highest hand rides, and every picture or ace makes the ride longer.")
            return StopWords(_("The gauntlet"), sentence)
        case "last-bus" if is_hidden:
            sentence = _("Four guesses, a pyramid to bluff in, and a ride with a co-driver.")
            return StopWords(_("Last bus"), sentence)
        case "last-bus":
            sentence = _("Four guesses, a pyramid with open hands, and a ride with a co-driver.")
            return StopWords(_("Last bus"), sentence)
        case unknown:
            assert_never(unknown)
