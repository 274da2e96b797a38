"""Our games: saving the rules that are being set up under a name, renaming and deleting."""

from ...rooms.model import Variant
from ..links import way_back
from ..memory.cookie import MAX_SAVED_GAMES
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.language import _
from ..words.rule_parts import parts_of
from .rules.page import can_change_rules


def show(viewer: Viewer) -> Page:
    memory, variant, fields = viewer.memory, variant_to_save(viewer), viewer.fields
    variant = None if variant in memory.saved_games else variant
    # A name that was refused stays in its field, so that it can be changed.
    refused = {fields.get("game", ""): fields.get("name", "")} if viewer.alert else {}
    return viewer.page(
        "pages/saved_games.html",
        Frame(
            _("Save as our game") if variant else _("Our games"),
            viewer.current_rules,
            moment="saved",
            query=(("delete", fields.get("delete", "")[:100]),),
        ),
        back=way_back(fields),
        variant=variant,
        is_saved_under_its_name=variant is not None and memory.saved_game(variant.name) is not None,
        resets_its_game=variant is not None and is_own_variant(viewer, variant),
        games=memory.saved_games,
        limit=MAX_SAVED_GAMES,
        refused=refused,
        deleting=fields.get("delete"),
        in_brief=_in_brief,
    )


def variant_to_save(viewer: Viewer) -> Variant | None:
    """The variant on the page that this one was opened from, if that showed any rules."""
    if room := viewer.opened_from:
        return room.variant_to_save
    return viewer.memory.variant_being_set_up if way_back(viewer.fields) == "/rules" else None


def is_own_variant(viewer: Viewer, variant: Variant) -> bool:
    """Whether these are the browser's own changes to a game, being set up for the next deal."""
    room = viewer.opened_from
    can_change = room is None or can_change_rules(room, viewer.device)
    is_own = variant == Variant(viewer.memory.rules_for(variant.rules.game))
    return can_change and is_own and bool(variant.rules.overrides())


def _in_brief(variant: Variant) -> str:
    return " · ".join(part.summary(variant.rules)[0] for part in parts_of(variant.rules).values())
