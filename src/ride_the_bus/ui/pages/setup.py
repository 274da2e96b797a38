"""Names and house rules, before a one-phone game is dealt."""

from dataclasses import replace
from typing import NamedTuple

from ...engine.errors import RideTheBusError
from ...engine.rules import Rules, typed
from ...rooms.model import Person
from ..links import shared_rules, with_rules
from ..request import Page
from ..viewer import Alert, Frame, Viewer
from ..words.default_names import as_typed
from ..words.guides import guide_to
from ..words.language import _, explain
from ..words.rules import rules_that_apply
from .people import absent_from


class NameRow(NamedTuple):
    person: Person
    typed: str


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
        viewer = with_shared_rules(viewer)
    except RideTheBusError as error:
        viewer = replace(viewer, alert=Alert(explain(error), 422))
    table = viewer.own_table()
    rules, typed_names = table.settings.rules, viewer.fields if viewer.alert else {}
    return viewer.page(
        "pages/setup.html",
        Frame(_("Names & house rules"), rules, moment="setup"),
        table=table,
        rows=[
            # A name that was refused stays in its field, so that it can be shortened.
            NameRow(each, typed_names.get(f"name{each.id}", as_typed(each.player)))
            for each in table.line_up
        ],
        absent=absent_from(table, viewer.device),
        form=rules_form(viewer, rules, table.settings.sip_cap),
    )


def with_shared_rules(viewer: Viewer) -> Viewer:
    """Rules that come in a link are set up for the next deal, beside the browser's own."""
    rules = None if viewer.alert else shared_rules(viewer.fields)
    if rules is None:
        return viewer
    return viewer.remembering(replace(viewer.memory, linked_rules=rules, game=rules.game))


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
