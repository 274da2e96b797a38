"""Names and house rules, before a one-phone game is dealt."""

from dataclasses import replace
from typing import NamedTuple

from ...engine.errors import RideTheBusError
from ...engine.rules import PRESETS, Rules, typed
from ..links import shared_rules, with_rules
from ..memory.own_faces import passengers_of
from ..memory.setup import Draft, remembered_draft, submitted_draft
from ..memory.sip_limits import limits_of
from ..request import Page
from ..viewer import Alert, Frame, Viewer
from ..words.default_names import default_name
from ..words.guides import guide_to
from ..words.language import _, explain
from ..words.rules import rules_that_apply


class RuleField(NamedTuple):
    name: str
    title: str
    hint: str
    options: dict[str, str]
    chosen: str
    rare: bool
    changed: bool


class RulesForm(NamedTuple):
    rules: Rules
    fields: list[RuleField]
    outlook: str
    warning: str
    link: str


def show(viewer: Viewer) -> Page:
    try:
        if viewer.alert and "name0" in viewer.fields:
            draft = submitted_draft(viewer.fields, viewer.memory)
        else:
            viewer = with_shared_rules(viewer)
            draft = remembered_draft(viewer.memory)
    except RideTheBusError as error:
        viewer = replace(viewer, alert=viewer.alert or Alert(explain(error), 422))
        draft = _salvaged_draft(viewer)
    return viewer.page(
        "pages/setup.html",
        Frame(_("Names & house rules"), draft.rules, moment="setup"),
        draft=draft,
        blanks=[default_name(player, seat) for seat, player in enumerate(draft.players)],
        passengers=passengers_of(viewer.memory, draft.players),
        sip_limits=limits_of(viewer.memory, draft.players),
        form=rules_form(viewer, draft.rules, viewer.memory.sip_cap),
    )


def with_shared_rules(viewer: Viewer) -> Viewer:
    """Rules that come in a link become the table's draft, as if they had been chosen here."""
    rules = None if viewer.alert else shared_rules(viewer.fields)
    return viewer.remembering(viewer.memory.with_rules(rules)) if rules else viewer


def rules_form(viewer: Viewer, rules: Rules, sip_cap: int | None) -> RulesForm:
    endless_sips = rules.unit == "sips" and rules.bus_limit is None and sip_cap is None
    return RulesForm(
        rules,
        rule_fields(rules),
        guide_to(rules).outlook(),
        _("With no limit, the sips can really add up. Set a limit, or count in points.")
        if endless_sips
        else "",
        viewer.link_for_others(with_rules("/setup", rules)),
    )


def rule_fields(rules: Rules) -> list[RuleField]:
    overrides = rules.overrides()
    return [
        RuleField(
            f"{rules.game}.{name}",
            _(words.title),
            _(words.hint),
            {typed(value): words.value_text(value) for value in rules.choices(name)},
            typed(getattr(rules, name)),
            words.rare,
            name in overrides,
        )
        for name, words in rules_that_apply(rules).items()
    ]


def _salvaged_draft(viewer: Viewer) -> Draft:
    """The game and the names, which are all that is sure in a link or form with a fault."""
    kept = {name: value for name, value in viewer.fields.items() if name.startswith("name")}
    game = viewer.fields.get("game", "").lower()
    return submitted_draft(kept | ({"game": game} if game in PRESETS else {}), viewer.memory)
