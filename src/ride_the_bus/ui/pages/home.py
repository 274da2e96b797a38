"""The first screen: a game, a count and Deal."""

from ...engine.players import Player
from ...engine.rules import PRESETS
from ...rooms.model import Person, Phone
from ...rooms.people.faces import FACES
from ...rooms.people.roster import PHONE_SEATS
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.default_names import named
from ..words.descriptions import description_of
from ..words.language import _
from ..words.rules import games_on_first_screen
from . import daily

SAMPLE_PASSENGERS = tuple(Person(0, "", Phone(""), face) for face in FACES[:3])
"""Made-up people to draw in the bus on pages that have no room."""


def show(viewer: Viewer) -> Page:
    memory, fields = viewer.memory, viewer.fields
    game = "family" if viewer.request.path == "/family" else fields.get("game", "")
    variant = memory.variant_for(game) if game in PRESETS else memory.own_variant
    players = [Player(known_player.name, known_player.cpu) for known_player in memory.known_players]
    players += [Player("")] * (PHONE_SEATS - len(players))
    return viewer.page(
        "pages/home.html",
        Frame(_("Ride the Bus"), moment="home"),
        games=[
            variant if key == variant.key else memory.variant_for(key)
            for key in games_on_first_screen(variant.key)
        ],
        chosen=variant,
        description_of=description_of,
        daily=daily.status(viewer),
        counts=range(1, PHONE_SEATS + 1),
        count=fields.get(
            "count", str(max(memory.count, 2 if variant.rules.kind.needs_rival else 1))
        ),
        family=fields.get("family", "computer" if memory.against_computer else "people"),
        players=[named(player, seat) for seat, player in enumerate(players)],
        passengers=SAMPLE_PASSENGERS,
        has_names=any(player.name or player.cpu for player in players),
    )
