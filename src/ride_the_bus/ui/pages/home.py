"""The first screen: a game, a count and Deal."""

from ...engine.players import Player
from ...engine.rules import PRESETS
from ...rooms.model import Person, Phone
from ...rooms.people.faces import FACES
from ...rooms.people.roster import PHONE_SEATS
from ..memory.daily import days_in_a_row, todays_ride
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.default_names import named
from ..words.language import _
from ..words.rules import games_on_first_screen

REGULARS = tuple(Person(0, "", Phone(""), face) for face in FACES[:3])
"""Who sits in the bus where there is no table yet."""


def show(viewer: Viewer) -> Page:
    memory, fields = viewer.memory, viewer.fields
    game = "family" if viewer.request.path == "/family" else memory.game
    game = fields["game"] if fields.get("game") in PRESETS else game
    players = [Player(regular.name, regular.cpu) for regular in memory.regulars]
    players += [Player("")] * (PHONE_SEATS - len(players))
    return viewer.page(
        "pages/home.html",
        Frame(_("Ride the Bus"), moment="home"),
        games=games_on_first_screen(game),
        game=game,
        daily_note=_daily_note(viewer),
        counts=range(1, PHONE_SEATS + 1),
        count=fields.get("count", str(memory.count)),
        family=fields.get("family", "computer" if memory.against_computer else "people"),
        players=[named(player, seat) for seat, player in enumerate(players)],
        passengers=REGULARS,
        has_names=any(player.name or player.cpu for player in players),
    )


def _daily_note(viewer: Viewer) -> str:
    memory, now = viewer.memory, viewer.request.now
    ride, streak = todays_ride(memory, now), days_in_a_row(memory, now)
    if ride and ride.score is None:
        return _("not finished")
    return _("{count} days in a row", count=streak) if streak > 1 else ""
