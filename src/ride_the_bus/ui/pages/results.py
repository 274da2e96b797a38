"""The results: who rode or won, the table ranked, and luck set apart from judgement."""

from typing import NamedTuple

from markupsafe import Markup

from ...analysis.recap import WEIGHED_MOVES, PlayerRecap, recap, ride_rank
from ...engine.events import Ended
from ...engine.view import View
from ...rooms.room import Member, Room
from ...rooms.showdown import ShownHand, showdown
from ..labels import Label, as_plain_text, seat_labels
from ..language import _, ngettext
from ..shared_drawing import drawn_once
from ..solo import chances_key, ride_id
from ..viewer import Frame, Viewer
from ..words.guides import guide_to
from ..words.narration import outcome, outcome_detail
from ..words.numbers import percent
from ..words.sips import sips_at
from .people import evening_in


class Row(NamedTuple):
    rank: int | None
    """None for someone who left."""
    name: Label
    score: int
    asked: str
    badge: str
    played: PlayerRecap
    member: Member
    lines: list[str]
    """What only this kind of game has to say of their play."""


class Results(NamedTuple):
    board: str
    title: str
    detail: str
    rows: list[Row]
    share: str
    showdown: tuple[ShownHand, ...]
    weighed: int | None
    """How many moves the recap covers, if that is not all."""


def draw(viewer: Viewer, room: Room, on_table: bool) -> tuple[Markup, Frame]:
    view = room.view()
    assert view is not None
    assert view.outcome is not None
    over = view.outcome
    results = drawn_once(room, "results", caller=lambda: _results(room, view, over))
    main = viewer.part(
        "pages/results.html",
        room=room,
        on_table=on_table,
        is_host=room.is_host(viewer.device),
        results=results,
        is_mixed=bool(sips_at(room, view).left),
        evening=evening_in(room),
        solo=_solo_lines(viewer, room, view, over)
        if over.rider is not None and len(view.players) == 1
        else [],
    )
    return main, Frame(results.title, room.rules, room, f"results {room.number}", "end")


def _results(room: Room, view: View, over: Ended) -> Results:
    names = seat_labels(room)
    rows = _ranked(room, view, over, names)
    title, detail = outcome(over, view, names), outcome_detail(over, view)
    scores = ", ".join(f"{row.name} {row.asked}" for row in rows)
    return Results(
        _("Off the bus!") if over.ending == "escaped" else _("Last stop"),
        title,
        detail,
        rows,
        as_plain_text(f"{_('Ride the Bus')}: {title}. {detail}\n{scores}"),
        showdown(view) if view.rules.hands == "hidden" else (),
        WEIGHED_MOVES if view.version > WEIGHED_MOVES else None,
    )


def _ranked(room: Room, view: View, over: Ended, names: tuple[Label, ...]) -> list[Row]:
    ranks, lines, rows = view.ranks, guide_to(view.rules).recap(view), []
    sips = sips_at(room, view)
    for seat, (player, played) in enumerate(zip(view.players, recap(view), strict=True)):
        member = room.member_at(seat)
        badges = {_("winner"): seat in over.winners, _("rider"): seat == over.rider}
        if player.out:
            badges = {_("has left"): member.gone, _("before leaving"): True}
        badge = next((text for text, applies in badges.items() if applies), "")
        rows.append(
            Row(
                ranks.get(seat),
                names[seat],
                player.score,
                sips.last(seat, player.score),
                badge,
                played,
                member,
                lines[seat],
            )
        )
    return sorted(rows, key=lambda row: (row.rank is None, row.rank or 0))


def _solo_lines(viewer: Viewer, room: Room, view: View, over: Ended) -> list[str]:
    lines = []
    if over.ending == "escaped":
        rank = ride_rank(view.rules, over.crashes, escaped=True)
        lines.append(
            _("That beats {share} of all rides with best play.", share=percent(rank.worse))
        )
    elif over.ending == "let-off":
        rank = ride_rank(view.rules, over.crashes, escaped=False)
        lines.append(_("Even with best play, {share} of rides end so.", share=percent(rank.same)))
    best = viewer.memory.bests.get(chances_key(view.rules))
    if best is None:
        invitation = (
            [] if over.ending == "escaped" else [_("Escape to set your best for these rules.")]
        )
        return lines + invitation
    if best.ride == ride_id(room):
        return [ngettext("New best: {n} crash!", "New best: {n} crashes!", best.crashes), *lines]
    return [*lines, ngettext("Your best: {n} crash.", "Your best: {n} crashes.", best.crashes)]
