"""A variant is a preset with its house rules, and with a name if someone has saved it."""

from typing import NamedTuple

from ...engine.rules import Rules

SAVED_KEY = "saved:"
"""Comes before a saved game's name in its key, as that name could be a preset's too."""


class Variant(NamedTuple):
    rules: Rules
    name: str = ""
    """What its players call it, if they have saved it. Otherwise it goes by its game's name."""

    @property
    def key(self) -> str:
        """What a form sends as its `game` to choose this variant."""
        return SAVED_KEY + self.name if self.name else self.rules.game
