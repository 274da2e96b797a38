"""Names for those who have typed none. Such a name follows the reader's language."""

from functools import cache
from itertools import count

from ...engine.players import MAX_SEATS, Player
from ...rooms.model import Room
from .language import _, language_names, speaking


def default_name(player: Player, seat: int) -> str:
    return _("Robo") if player.cpu else _("Player {number}", number=seat + 1)


def named(player: Player, seat: int) -> Player:
    return player if player.name else player._replace(name=default_name(player, seat))


def named_newcomer(player: Player, room: Room, seat: int | None = None) -> Player:
    """The player with a default name if they have none, numbered so that nobody else has it."""
    taken = {reworded(person.player) for person in room.people}
    numbered = (named(player, at) for at in count(len(room.line_up) if seat is None else seat))
    return next(each for each in numbered if player.name or player.cpu or each.name not in taken)


def reworded(player: Player) -> str:
    """A default name in the current language. A name that was typed stays as it is."""
    seat = _default_names().get(player.name)
    return player.name if seat is None else default_name(player, seat)


def as_typed(player: Player) -> str:
    """The name, or a blank if it is a default one."""
    return "" if player.name in _default_names() else player.name


@cache
def _default_names() -> dict[str, int]:
    """Every default name in every language, with the seat that it stands for."""
    names = {}
    for language in language_names():
        with speaking(language):
            names[default_name(Player("", "normal"), 0)] = 0
            names |= {default_name(Player(""), seat): seat for seat in range(4 * MAX_SEATS)}
    return names
