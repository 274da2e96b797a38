"""The tabs of How to play, and which rules they explain."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ....engine.errors import RideTheBusError, translatable
from ....engine.rules import PRESETS, Rules
from ....rooms.model import Variant
from ...links import linked, way_back
from ...request import Page
from ...viewer import Frame, Viewer
from ...words.language import _
from ...words.rules import all_games, game_title
from .. import adviser
from ..rules.questions import changes_in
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
    """Show a tab.

    Picking another game here only explains it, and does not change what is played.
    """
    try:
        viewer = with_shared_rules(viewer)
    except RideTheBusError as error:
        viewer = viewer.with_error(error)
    own, here, back = viewer.current_rules, viewer.request.path, way_back(viewer.fields)
    game = viewer.fields.get("game", "").lower()
    rules = viewer.memory.rules_for(game) if game in PRESETS and game != own.game else own
    # A family is not offered the drinking games.
    games = [name for name in all_games() if PRESETS[name].kind.daylight or not own.kind.daylight]
    # The worked examples are of the questions, which some games never ask.
    tabs = [path for path in TABS if path != "/help/examples" or rulebook.questions_in(rules)]
    shown = here if here in tabs else "/help"
    return viewer.page(
        TABS[shown].template,
        Frame(_("How to play"), rules, moment="help"),
        rules=rules,
        variant=viewer.current_variant if rules == own else Variant(rules),
        back=back,
        adviser=adviser.address(rules, back=back),
        games=[
            Link(game_title(each), linked(here, game=each, back=back), each == rules.game)
            for each in games
        ],
        tabs=[
            Link(_(TABS[path].title), linked(path, game=rules.game, back=back), path == shown)
            for path in tabs
        ],
        house_rules=changes_in(rules),
        **TABS[shown].content(rules),
    )
