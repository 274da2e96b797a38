"""The rules of a ride that screens, the terminal and How to play all state."""

from ...engine.rules import Rules
from .language import _


def crash_cards(rules: Rules) -> str:
    """Which cards are a crash, on a bus where cards are flipped and not called."""
    if rules.bus == "high-cards":
        return _("A ten, jack, queen, king or ace is a crash.")
    return _("A jack, queen, king or ace is a crash.")


def co_driver_rule() -> str:
    return _("The co-driver pays for every crash too.")


def gauntlet_rule() -> str:
    return _("A jack costs 1, a queen 2, a king 3 and an ace 4. Each adds that many cards.")
