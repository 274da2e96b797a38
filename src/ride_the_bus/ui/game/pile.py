"""What the stages with cards to match on the table share: the pyramid, Bluff and the two rows."""

from itertools import groupby

from ...engine.events import PyramidFlipped
from ..words.language import _
from .presenter import Pause, Presenter
from .situation import Shown


class PilePresenter(Presenter[Shown]):
    hands_in_reach = True
    pauses_on_player = False

    def progress(self) -> str:
        turned, count = len(self.view.board.cards), len(self.view.board.values)
        return _("Card {number} of {count}", number=turned, count=count) if turned else ""

    def next_card(self) -> str:
        """What the board says while the next card is still face down."""
        board = self.view.board
        return _("Next card: {amount}", amount=self.amount(board.values[len(board.cards)]))

    def entrance(self) -> Pause:
        return Pause(_("Next stop: the pyramid"), _("Build the pyramid"))

    def shows_hands(self) -> bool:
        return True

    def flipped(self) -> PyramidFlipped | None:
        return next((event for event in self.events if isinstance(event, PyramidFlipped)), None)

    def rows(self) -> list[tuple[int, list[int]]]:
        """Each row's value, and its cards' places in the order of turning, from the top down."""
        values = self.view.board.values
        rows = groupby(range(len(values)), key=values.__getitem__)
        return [(value, list(places)) for value, places in rows][::-1]
