"""Everything the game refuses, each with a sentence that names the cause."""


def translatable(message: str) -> str:
    """Mark a sentence for the catalogues. It is translated where it is shown."""
    return message


class RideTheBusError(ValueError):
    """Something asked of the game was refused, and nothing changed."""

    def __init__(self, template: str, /, **details: object) -> None:
        super().__init__(template.format(**details) if details else template)
        self.template = template
        self.details = details


class BadInput(RideTheBusError):
    """Not a card, a rule, a player or a move at all."""


class IllegalMove(RideTheBusError):
    """A move that the rules do not allow now."""


class BadRecord(RideTheBusError):
    """A record that does not replay. `entry` is the log entry at fault, counted from 0."""

    entry: int | None = None


def quoted(value: object) -> str:
    """Someone's input as it may stand in a message: short, and safe for a terminal."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write out a number with thousands of digits.
        return "a number too long to write out"
    return text if len(text) <= 40 else f"{text[:39]}…"
