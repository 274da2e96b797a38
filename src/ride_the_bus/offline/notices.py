"""What the offline site says about itself, even while Python is not running."""

from ..ui.words.language import _


def notices() -> dict[str, str]:
    """Each by the name under which the script shows it."""
    return {
        "loading": _("Loading the game…"),
        "queued": _("One moment: the game goes on as soon as it has loaded."),
        "ready": _("Ready to play offline"),
        "online-only": _("This browser cannot keep the game for playing offline."),
        "no-wasm": _(
            "The game needs WebAssembly, which this browser blocks or lacks. "
            "Allow it for this site, or try another browser."
        ),
        "too-old": _(
            "This browser is too old for the game. It needs iOS 16.4, Chrome 112 or Firefox 121."
        ),
        "wrong-type": _(
            "The game cannot start, because this site sends its WebAssembly file with the wrong "
            "type. Please tell whoever runs the site."
        ),
        "no-download": _("The game could not be downloaded. Check the connection."),
        "stalled": _("The game is not starting. Check the connection, or try another browser."),
        "no-storage": _("This browser lets nothing be saved, so a game ends with this page."),
        "storage-full": _("This browser's storage is full. Free some space to play on."),
        "outdated": _("Your games were saved by a newer version. Go online and reload the page."),
        "no-script": _("The game needs JavaScript here. Allow it for this site."),
    }


def retry_label() -> str:
    return _("Try again")
