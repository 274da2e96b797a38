"""What a browser knows its players by, from one deal to the next."""

from collections.abc import Sequence

from ...engine.players import MAX_NAME_LENGTH, MAX_SEATS, Player, name_key
from ..words.default_names import default_name


def player_keys(players: Sequence[Player]) -> list[str]:
    """Namesakes are counted off, and a made-up name is known by its number, in any language."""
    numbers = {default_name(Player(""), seat): str(seat + 1) for seat in range(MAX_SEATS)}
    typed = (player.name.strip()[:MAX_NAME_LENGTH] for player in players)
    names = [numbers.get(name) or name_key(name) or str(at + 1) for at, name in enumerate(typed)]
    return [f"{name} {names[:at].count(name)}" for at, name in enumerate(names)]
