"""The two lines that head a game's results: who did best, and how the ride went."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.events import Ended
from ...engine.view import View
from .labels import Label
from .language import _, ngettext
from .narration import nobody_scored, outcome, outcome_detail
from .numbers import some_of

MOST_NAMED = 3


class Headline(NamedTuple):
    title: str
    detail: str


def best_seats(over: Ended, view: View) -> tuple[int, ...]:
    """The winners or, as a game with a bus has none, the seats that rank first."""
    if nobody_scored(over, view):
        return ()
    if over.rider is None:
        return over.winners
    first = tuple(seat for seat, rank in view.ranks.items() if rank == 1)
    is_everyone_level = 1 < len(first) == len(view.ranks)
    return () if is_everyone_level else first


def headline(over: Ended, view: View, names: Sequence[Label]) -> Headline:
    best = [names[seat] for seat in best_seats(over, view)]
    if over.winners and len(best) > MOST_NAMED:
        title = _("{names} share the win", names=some_of(best, MOST_NAMED))
        return Headline(title, outcome_detail(over, view))
    if over.rider is None or len(view.players) == 1 or not best:
        return Headline(outcome(over, view, names), outcome_detail(over, view))
    if len(best) == 1:
        title = _("{name} got off lightest", name=best[0])
    else:
        title = _("{names} got off lightest", names=some_of(best, MOST_NAMED))
    if view.players[over.rider].out:
        return Headline(title, f"{outcome(over, view, names)}.")
    return Headline(title, _ride(over, names[over.rider]))


def _ride(over: Ended, rider: Label) -> str:
    if over.ending == "let-off":
        return ngettext(
            "{name} rode, and was let off after {n} crash.",
            "{name} rode, and was let off after {n} crashes.",
            over.crashes,
            name=rider,
        )
    if over.ending != "escaped":
        return _("{name} rode, and stopped the bus.", name=rider)
    if not over.crashes:
        return _("{name} rode, and escaped without a crash.", name=rider)
    return ngettext(
        "{name} rode, and escaped after {n} crash.",
        "{name} rode, and escaped after {n} crashes.",
        over.crashes,
        name=rider,
    )
