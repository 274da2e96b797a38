"""Pages for when there is nothing else to show."""

from dataclasses import replace

from ...engine.errors import translatable
from ..request import Page, Trouble
from ..viewer import Alert, Frame, Viewer
from ..words.language import _

_TROUBLES: dict[Trouble, tuple[int, str]] = {
    "unreadable": (
        400,
        translatable("That form could not be read. Reload the page and try again."),
    ),
    "foreign": (403, translatable("That request came from another site, so it was ignored.")),
    "too-large": (413, translatable("That was more text than a form can hold. Shorten it.")),
    "too-many": (429, translatable("Too many tries from this network. Wait a minute.")),
    "broken": (500, translatable("Something broke on our side. Your game is safe.")),
    "damaged": (500, translatable("That saved game is damaged, and cannot be opened.")),
    "unsaved": (
        503,
        translatable("The game could not be saved, so no card was turned. Try again in a moment."),
    ),
}


def alert_for(trouble: Trouble) -> Alert:
    status, text = _TROUBLES[trouble]
    return Alert(_(text), status)


def show(viewer: Viewer) -> Page:
    return viewer.page("pages/problem.html", Frame(_("Not in service")))


def no_such_page(viewer: Viewer) -> Page:
    return show(replace(viewer, alert=Alert(_("There is no page at this address."), 404)))


def no_such_game(viewer: Viewer) -> Page:
    text = _("There is no game at this address. Games that nobody plays are cleared away in time.")
    return show(replace(viewer, alert=Alert(text, 404)))
