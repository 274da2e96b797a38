"""Hints for a first game. Every screen includes its hint, and the browser shows each only once."""

from typing import NamedTuple

from ...engine.choice import Choice
from ...engine.errors import translatable
from ...engine.flow import Stage
from ...engine.moves import BANK, DOUBT
from ..words.language import _
from .controls import Controls
from .presenter import Presenter

# Each has to fit the verdict's panel on the smallest phone, in every language.
HINTS = {
    "strip": translatable(
        "Your rank is ringed. The ranks to its left are lower, and those to its right higher."
    ),
    "edge": translatable(
        "Your two ranks are ringed, and Inside is between them. The line below covers a tie."
    ),
    "give": translatable("You were right, so you hand it out. Tap the name of whoever takes it."),
    "match": translatable(
        "Tap a name to get rid of your matching card. They take what its row is worth."
    ),
    "bluff": translatable("Nobody sees your cards, so you may claim a match that you do not have."),
    "doubt": translatable(
        "They may be lying. Doubt turns their card over, and whoever is wrong takes double."
    ),
    "bank": translatable(
        "Hop off to keep the pot, or call again for more. A miss loses all of it."
    ),
    "bus": translatable("You ride alone now. One miss is a crash, and your trip starts again."),
    "back-seat": translatable(
        "Give advice: everyone sees your face on the call that you tap. It costs nothing."
    ),
    "sealed": translatable(
        "Your choice stays secret until everyone has chosen. Until then you can change it."
    ),
}
_BY_QUESTION = {"height": "strip", "range": "edge"}


class Hint(NamedTuple):
    name: str
    text: str


def hint_for(shown: Presenter[Stage], controls: Controls) -> Hint | None:
    """The hint about what this device can tap. The table view has nothing to tap, so no hint."""
    if shown.is_first_choice and not controls.is_sealed:
        return None  # It would cover the game's goal.
    if controls.mode == "back-seat":
        name: str | None = "back-seat"
    elif controls.mode != "move" or shown.choice is None:
        return None
    else:
        name = "sealed" if controls.is_sealed else _about(shown.choice, shown.stage.name)
    return Hint(name, _(HINTS[name])) if name else None


def _about(choice: Choice, stage: str) -> str | None:
    if choice.is_give:
        return {"calls": "give", "pyramid": "match"}.get(stage) if choice.gift else "bluff"
    if choice.ask is None:
        return "doubt" if DOUBT in choice.moves else None
    if stage == "bus" and choice.ask.question != "range":
        rules = choice.ask.rules
        return None if rules.co_driver or rules.bus == "gauntlet" else "bus"
    if BANK in choice.moves and choice.ask.question != "range":
        return "bank"
    return _BY_QUESTION.get(choice.ask.question)
