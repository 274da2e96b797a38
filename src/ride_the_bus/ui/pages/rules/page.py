"""The rules page: first the parts of the game, and behind each part its own few rules."""

from collections.abc import Mapping
from typing import NamedTuple

from ....engine.rules import Rules
from ....rooms.model import Room, Variant
from ...links import linked, room_path, way_back, with_variant
from ...request import Accepted, Page
from ...viewer import Frame, Viewer
from ...words.guides import guide_to
from ...words.language import _, explain, ngettext
from ...words.rule_parts import parts_of
from ...words.rules import RULE_WORDS, variant_title
from .forecast import forecast, refusal, warnings
from .questions import Question, questions_about, that_apply

SECOND_PLAYER = "players"
"""Appears among the rules' names in `also` when a choice has added a computer player."""


class PartRow(NamedTuple):
    """One part of the game in the overview, such as the bus."""

    name: str
    title: str
    choice: str
    details: str
    questions: list[Question]

    @property
    def is_changed(self) -> bool:
        return any(question.is_changed for question in self.questions)


def show_for_phone(viewer: Viewer) -> Page:
    back = way_back(viewer.fields) if "back" in viewer.fields else "/setup"
    return _show(viewer, viewer.room_to_deal(), back)


def can_change_rules(room: Room, device: str) -> bool:
    return room.is_host(device) and not room.game and not room.tour


def show_for_room(viewer: Viewer, room: Room) -> Page | Accepted:
    """The host's rules page. Anyone who cannot change the rules is sent to read them instead."""
    if not can_change_rules(room, viewer.device):
        return viewer.accepted(linked(room_path(room, "rules"), back=room_path(room)))
    return _show(viewer, room, room_path(room))


def _show(viewer: Viewer, room: Room, back: str) -> Page:
    variant, rules, fields = room.settings.variant, room.next_rules, viewer.fields
    usual = viewer.memory.usual_rules(variant)
    # A room that plays at once because of its size has changed no rule.
    parts = _parts(rules, usual if rules == variant.rules else usual._replace(order=rules.order))
    opened = next((it for it in parts if it.name == fields.get("part") and it.questions), None)
    here, is_in_room = viewer.request.path, viewer.request.path == room_path(room, "setup")
    fault = refusal(room)
    said = {name: fields[name][:80] for name in ("part", "also", "saved") if name in fields}
    return viewer.page(
        "pages/rules/part.html" if opened else "pages/rules/overview.html",
        Frame(
            opened.title if opened else _("House rules"),
            rules,
            room if is_in_room else None,
            f"rules {opened.name}" if opened else "rules",
            query=tuple(said.items()),
        ),
        room=room,
        is_in_room=is_in_room,
        back=back,
        kept={} if back in ("/setup", room_path(room)) else {"back": back},
        rules=rules,
        title=_title(variant, parts),
        can_reset=variant.rules != usual,
        can_save=variant not in viewer.memory.saved_games,
        parts=parts,
        opened=opened,
        forecast=forecast(room),
        warnings=warnings(room) or ([explain(fault)] if fault else []),
        can_deal=fault is None,
        outlook=guide_to(rules).outlook(),
        knock_ons=_knock_ons(fields, rules),
        link=viewer.link_for_others(with_variant("/setup", variant)),
        saving=linked("/saved", back=here),
    )


def heading(variant: Variant, usual: Rules) -> str:
    """Such as "Classic, changed in 3 places"."""
    return _title(variant, _parts(variant.rules, usual))


def _parts(rules: Rules, usual: Rules) -> list[PartRow]:
    return [
        PartRow(
            name,
            _(part.title),
            *part.summary(rules),
            questions_about(that_apply(part.rules, rules), rules, usual),
        )
        for name, part in parts_of(rules).items()
    ]


def _title(variant: Variant, parts: list[PartRow]) -> str:
    changes = sum(question.is_changed for part in parts for question in part.questions)
    if not changes:
        return variant_title(variant)
    return ngettext(
        "{game}, changed in {n} place",
        "{game}, changed in {n} places",
        changes,
        game=variant_title(variant),
    )


def _knock_ons(fields: Mapping[str, str], rules: Rules) -> list[str]:
    """What else the last choice has changed, which the form names in `also`."""
    names = fields.get("also", "").split(",")
    if "pyramid" in names and "two_rows" not in names:
        names.append("two_rows")  # That question says what lies on the table.
    changed = that_apply((name for name in RULE_WORDS if name in names), rules)
    if "hands" in names and "hands" not in changed:
        changed.append("hands")  # With the pyramid gone, nothing else would say so.
    said = list(map(str, questions_about(changed, rules, rules)))
    return said + [_("A computer joins you, as this takes two")] * (SECOND_PLAYER in names)
