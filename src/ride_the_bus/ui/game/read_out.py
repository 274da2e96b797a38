"""Keys that make a screen reader say one's own hand and everyone's scores."""

from markupsafe import Markup

from ...engine.flow import Stage
from ..render.templates import macro
from ..words.cards import hand_in_words
from ..words.language import _
from .presenter import Presenter

_keys = macro("game/read_out.html", "keys")


def read_out_keys(shown: Presenter[Stage], device: str) -> Markup:
    """The hidden buttons. They differ for each phone, so they are not in the cached drawing."""
    room, view = shown.room, shown.view
    own = room.seats_on(device)
    if shown.seat in own:
        own = [shown.seat]
    hands = [f"{shown.names[seat]}: {hand_in_words(shown.cards_of(seat))}" for seat in own]
    scores = ", ".join(f"{shown.names[seat]} {view.players[seat].score}" for seat in view.seats)
    return _keys(" ".join(hands), f"{_('Scores')}: {scores}.")
