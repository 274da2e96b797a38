"""A game in the screens' words, for what is no screen: programs, notebooks and terminals."""

from ..engine.cards import HIDDEN, Cards
from ..engine.log import Entry
from ..engine.view import View
from ..ui.words.isolates import as_plain_text
from ..ui.words.labels import Label, labels
from ..ui.words.narration import tell


def names_in(view: View) -> tuple[Label, ...]:
    return labels(player.name for player in view.players)


def lines_of(entry: Entry, view: View) -> list[str]:
    return [as_plain_text(tell(event, view, names_in(view))) for event in entry.events]


def story(view: View) -> list[str]:
    return [line for entry in view.log() for line in lines_of(entry, view)]


def pyramid_rows(view: View) -> list[tuple[int, Cards]]:
    """Each row's value and its cards, from the top down. Those yet to turn are face down."""
    rows: dict[int, Cards] = {}
    turned = iter(view.board.cards)
    for value in view.board.values:
        rows[value] = (*rows.get(value, ()), next(turned, HIDDEN))
    return list(rows.items())[::-1]
