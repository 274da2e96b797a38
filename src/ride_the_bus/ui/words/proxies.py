"""Saying that the clock, the host or a computer chose a move in a person's place."""

from ...engine.errors import translatable
from ...engine.events import Called
from ...rooms.model import Proxy
from .calls import call_word
from .language import _

_PROXIES: dict[Proxy, str] = {
    "clock": translatable("The clock"),
    "host": translatable("The host"),
    "computer": translatable("A computer"),
}


def chose_for(proxy: Proxy, name: object | None, called: Called | None = None) -> str:
    """With no `name` it speaks to the player. If the move was a call, it says which."""
    chooser = _(_PROXIES[proxy])
    if called is None or called.call == "flip":
        if name is None:
            return _("{chooser} played for you.", chooser=chooser)
        return _("{chooser} played for {name}.", chooser=chooser, name=name)
    call = call_word(called.call)
    if name is None:
        return _("{chooser} chose {call} for you.", chooser=chooser, call=call)
    return _("{chooser} chose {call} for {name}.", chooser=chooser, call=call, name=name)
