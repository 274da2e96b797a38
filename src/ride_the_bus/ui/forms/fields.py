"""Reading the fields of a form."""

from collections.abc import Mapping
from typing import TypeVar

from ...engine.errors import BadInput, quoted, translatable
from ...rooms.model import Moment

Action = TypeVar("Action")


def unreadable(name: str, value: str) -> BadInput:
    return BadInput(
        translatable(
            "The form's field “{field}” cannot be {value}. Reload the page and try again."
        ),
        field=name,
        value=quoted(value),
    )


def number(fields: Mapping[str, str], name: str) -> int:
    value = fields.get(name, "")
    digits = value.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise unreadable(name, value)
    return int(value)


def moment(fields: Mapping[str, str]) -> Moment:
    return Moment(number(fields, "number"), number(fields, "version"))


def action(fields: Mapping[str, str], actions: Mapping[str, Action]) -> Action:
    """Look up the pressed button, which is named `do`.

    A form that was left through a `then` button has no `do`, and counts as "update".
    """
    name = fields.get("do", "update" if "then" in fields else "")
    if name not in actions:
        raise unreadable("do", name)
    return actions[name]
