"""This browser's settings."""

from ..links import way_back
from ..request import Page
from ..viewer import Frame, Viewer
from ..words.language import _, language_names


def show(viewer: Viewer) -> Page:
    switches = {
        "sound": _("Sound"),
        "vibration": _("Vibration"),
        "awake": _("Keep the screen awake"),
        "four_colours": _("Four-colour deck"),
        "shortcuts": _("Keyboard shortcuts"),
    }
    return viewer.page(
        "pages/settings.html",
        Frame(_("Settings"), viewer.current_rules, moment="settings"),
        switches=switches,
        languages=language_names(),
        back=way_back(viewer.fields),
    )
