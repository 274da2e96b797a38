"""Our games: saving the rules that are being set up under a name, renaming and deleting."""

from ...rooms.model import Mix
from ..links import way_back
from ..memory.cookie import MAX_SAVED_GAMES
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.language import _
from ..words.rule_parts import parts_of
from .rules.page import can_change_rules


def show(viewer: Viewer) -> Page:
    memory, mix, fields = viewer.memory, mix_to_save(viewer), viewer.fields
    mix = None if mix in memory.saved_games else mix
    # A name that was refused stays in its field, so that it can be changed.
    refused = {fields.get("game", ""): fields.get("name", "")} if viewer.alert else {}
    return viewer.page(
        "pages/saved_games.html",
        Frame(
            _("Save as our game") if mix else _("Our games"),
            viewer.table_rules,
            moment="saved",
            query=(("delete", fields.get("delete", "")[:100]),),
        ),
        back=way_back(fields),
        mix=mix,
        is_saved_under_its_name=mix is not None and memory.saved_game(mix.name) is not None,
        resets_its_game=mix is not None and is_own_mix(viewer, mix),
        games=memory.saved_games,
        limit=MAX_SAVED_GAMES,
        refused=refused,
        deleting=fields.get("delete"),
        in_brief=_in_brief,
    )


def mix_to_save(viewer: Viewer) -> Mix | None:
    """The mix on the page that this one was opened from, if that showed any rules."""
    if room := viewer.opened_from:
        return room.mix if room.game or room.tour else room.settings.mix
    return viewer.memory.mix_being_set_up if way_back(viewer.fields) == "/rules" else None


def is_own_mix(viewer: Viewer, mix: Mix) -> bool:
    """Whether these are the browser's own changes to a game, being set up for the next deal."""
    room = viewer.opened_from
    can_change = room is None or can_change_rules(room, viewer.device)
    is_own = mix == Mix(viewer.memory.rules_for(mix.rules.game))
    return can_change and is_own and bool(mix.rules.overrides())


def _in_brief(mix: Mix) -> str:
    return " · ".join(part.summary(mix.rules)[0] for part in parts_of(mix.rules).values())
