"""A game in the screens' words, for what is no screen: programs, notebooks and terminals."""

from ..engine.cards import HIDDEN, Cards
from ..engine.log import Entry
from ..engine.view import View
from ..ui.words.isolates import as_plain_text
from ..ui.words.labels import Label, labels
from ..ui.words.narration import tell
from ..ui.words.rows import row_name


def names_in(view: View) -> tuple[Label, ...]:
    return labels(player.name for player in view.players)


def lines_of(entry: Entry, view: View) -> list[str]:
    return [as_plain_text(tell(event, view, names_in(view))) for event in entry.events]


def story(view: View) -> list[str]:
    return [line for entry in view.log() for line in lines_of(entry, view)]


def board_rows(view: View) -> list[tuple[str, Cards]]:
    """The board as labelled rows, from the top down. Cards yet to turn are face down."""
    board = view.board
    cards = (*board.cards, *[HIDDEN] * (len(board.values) - len(board.cards)))
    if view.rules.two_rows:
        return [(row_name("take"), cards[::2]), (row_name("give"), cards[1::2])]
    rows: dict[str, Cards] = {}
    for value, card in zip(map(str, board.values), cards, strict=True):
        rows[value] = (*rows.get(value, ()), card)
    return list(rows.items())[::-1]
