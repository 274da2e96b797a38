"""Names for those who have typed none."""

from itertools import count

from ...engine.players import MAX_SEATS, Player
from ...rooms.model import Room
from .language import _


def default_name(player: Player, seat: int) -> str:
    return _("Robo") if player.cpu else _("Player {number}", number=seat + 1)


def named(player: Player, seat: int) -> Player:
    return player if player.name else player._replace(name=default_name(player, seat))


def named_newcomer(player: Player, room: Room) -> Player:
    """A blank gets a number that nobody has had here, so it is nobody's namesake."""
    taken = {person.name for person in room.people}
    numbered = (named(player, seat) for seat in count(len(room.present)))
    return next(each for each in numbered if player.name or player.cpu or each.name not in taken)


def as_typed(player: Player) -> Player:
    """Blank again, if the name is one that the game made up."""
    made_up = {default_name(player, seat) for seat in range(MAX_SEATS)}
    return player._replace(name="") if player.name in made_up else player
