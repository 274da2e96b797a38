"""More games: every game with a sentence and a length, for the first screen and for a lobby."""

from typing import NamedTuple

from ...rooms.model import Mix, Room
from ...rooms.play import dealing
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.language import _
from ..words.pitch import length_of, pitch, twists
from ..words.rules import all_games, game_tagline, games_on_first_screen, mix_title


class Offer(NamedTuple):
    """One game in the list."""

    key: str
    title: str
    tagline: str
    text: str
    length: str
    is_chosen: bool
    is_saved: bool
    needs_phones: bool
    """It has hidden hands, which people who share a phone would see."""


def show(viewer: Viewer) -> Page:
    table, memory = viewer.table_to_deal(), viewer.memory
    # Whoever comes from the first screen has seen its presets already, so those go last.
    seen = games_on_first_screen(memory.own_mix.key)

    def is_seen(offer: Offer) -> bool:
        return offer.key in seen and not offer.is_saved

    return viewer.page(
        "pages/games.html",
        Frame(_("More games"), table.settings.rules, moment="games"),
        offers=sorted(offers(viewer, table, memory.count), key=is_seen),
        players=memory.count,
    )


def offers(viewer: Viewer, table: Room, players: int) -> list[Offer]:
    """This browser's saved games, then the others with its house rules for each."""
    chosen, memory = table.settings.mix, viewer.memory
    mixes = {mix.key: mix for mix in (*memory.saved_games, *map(memory.mix_for, all_games()))}
    mixes[chosen.key] = chosen
    return [_offer(table, viewer.device, mix, players) for mix in mixes.values()]


def _offer(table: Room, device: str, mix: Mix, players: int) -> Offer:
    table_for_it = dealing.set_rules(table, device, mix.rules, mix.name)
    rules = table_for_it.next_rules
    return Offer(
        mix.key,
        mix_title(mix),
        "" if mix.name else game_tagline(mix.key),
        " ".join([pitch(rules), *twists(rules)]),
        length_of(rules, players),
        mix == table.settings.mix,
        bool(mix.name),
        rules.hands == "hidden" and table.has_shared_phone,
    )
