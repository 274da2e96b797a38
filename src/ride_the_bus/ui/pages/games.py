"""More games: every game with a sentence and a length, for the first screen and for a lobby."""

from typing import NamedTuple

from ...rooms.model import Room, Variant
from ...rooms.play import dealing
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.descriptions import description_of, differences, length_of
from ..words.language import _
from ..words.rules import all_games, game_tagline, games_on_first_screen, variant_title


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
    room, memory = viewer.room_to_deal(), viewer.memory
    # Whoever comes from the first screen has seen its presets already, so those go last.
    seen = games_on_first_screen(memory.own_variant.key)

    def is_seen(offer: Offer) -> bool:
        return offer.key in seen and not offer.is_saved

    return viewer.page(
        "pages/games.html",
        Frame(_("More games"), room.settings.rules, moment="games"),
        offers=sorted(offers(viewer, room, memory.count), key=is_seen),
        players=memory.count,
    )


def offers(viewer: Viewer, room: Room, players: int) -> list[Offer]:
    """This browser's saved games, then the others with its house rules for each."""
    chosen, memory = room.settings.variant, viewer.memory
    variants = {
        variant.key: variant
        for variant in (*memory.saved_games, *map(memory.variant_for, all_games()))
    }
    variants[chosen.key] = chosen
    return [_offer(room, viewer.device, variant, players) for variant in variants.values()]


def _offer(room: Room, device: str, variant: Variant, players: int) -> Offer:
    room_for_it = dealing.set_rules(room, device, variant.rules, variant.name)
    rules = room_for_it.next_rules
    return Offer(
        variant.key,
        variant_title(variant),
        "" if variant.name else game_tagline(variant.key),
        " ".join([description_of(rules), *differences(rules)]),
        length_of(rules, players),
        variant == room.settings.variant,
        bool(variant.name),
        rules.hands == "hidden" and room.has_shared_phone,
    )
