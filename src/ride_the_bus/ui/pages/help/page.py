"""The tabs of How to play, and which rules they explain."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ....engine.errors import RideTheBusError, translatable
from ....engine.rules import PRESETS, Rules
from ...links import linked, way_back
from ...request import Page
from ...viewer import Alert, Frame, Viewer
from ...words.language import _, explain
from ...words.rules import all_games, game_title, rules_that_apply
from .. import adviser
from ..setup import with_shared_rules
from . import examples, faq, odds, rulebook, strategy


class Tab(NamedTuple):
    title: str
    template: str
    content: Callable[[Rules], Mapping[str, object]]


class Link(NamedTuple):
    text: str
    path: str
    is_current: bool


TABS = {
    "/help": Tab(translatable("Rules"), "pages/help/rulebook.html", rulebook.content),
    "/help/examples": Tab(translatable("Examples"), "pages/help/examples.html", examples.content),
    "/help/strategy": Tab(translatable("Strategy"), "pages/help/strategy.html", strategy.content),
    "/help/odds": Tab(translatable("Odds"), "pages/help/odds.html", odds.content),
    "/help/faq": Tab(translatable("FAQ"), "pages/help/faq.html", faq.content),
}


def show(viewer: Viewer) -> Page:
    """A look at another game changes nothing, so the table's own rules are there to return to."""
    try:
        viewer = with_shared_rules(viewer)
    except RideTheBusError as error:
        viewer = replace(viewer, alert=Alert(explain(error), 422))
    own, here, back = viewer.table_rules, viewer.request.path, way_back(viewer.fields)
    game = viewer.fields.get("game", "").lower()
    rules = viewer.memory.rules_for(game) if game in PRESETS and game != own.game else own
    # A family is not offered the drinking games.
    games = [name for name in all_games() if PRESETS[name].kind.daylight or not own.kind.daylight]
    return viewer.page(
        TABS[here].template,
        Frame(_("How to play"), rules, moment="help"),
        rules=rules,
        back=back,
        adviser=adviser.address(rules, back=back),
        games=[
            Link(game_title(each), linked(here, game=each, back=back), each == rules.game)
            for each in games
        ],
        tabs=[
            Link(_(tab.title), linked(path, game=rules.game, back=back), path == here)
            for path, tab in TABS.items()
        ],
        house_rules=_house_rules(rules),
        **TABS[here].content(rules),
    )


def _house_rules(rules: Rules) -> dict[str, str]:
    """Where these rules differ from the game's usual ones."""
    changed = rules.overrides()
    return {
        _(words.title): words.value_text(changed[name])
        for name, words in rules_that_apply(rules).items()
        if name in changed
    }
