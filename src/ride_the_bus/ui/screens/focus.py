"""What the screen is about. It lingers on a finished set while the game has already moved on."""

from typing import NamedTuple

from ...engine.events import Called, Gave, Kept, PyramidFlipped, TiebreakFlipped, Tied
from ...engine.game import Entry, Game


class Focus(NamedTuple):
    stage: str
    seat: int | None
    news: Entry | None
    """The last move, unless the table has moved on from it."""
    paused: bool = False
    """The phone has to be passed, or the next trip or stage begun, before play goes on."""

    @property
    def called(self) -> Called | None:
        return self.news.called if self.news else None


def focus_of(game: Game, seen: int) -> Focus:
    news = game.last if seen < game.version else None
    live = Focus(game.stage.name, game.turn, news)
    if news is None:
        return live
    for event in news.events:
        match event:
            case Called(stage="race" | "bus") if not (event.right or event.redrawn):
                return Focus(event.stage, event.seat, news, paused=True)
            case Called():
                played = live._replace(stage=event.stage, seat=event.seat)
            case Gave(card=None):
                played = live._replace(stage="calls", seat=event.seat)
            case PyramidFlipped() | Gave() | Kept():
                played = live._replace(stage="pyramid")
            case TiebreakFlipped():
                level_again = any(isinstance(later, Tied) for later in news.events)
                played = live._replace(stage="tiebreak", paused=level_again)
            case _:
                continue
        return live if played == live else played._replace(paused=True)
    return live
