"""How every command ends: with an exit status and at most one line of complaint."""

import io
import os
import sys

import typer

from ..engine.errors import RideTheBusError

PIPE_CLOSED, REFUSED, INTERRUPTED = 1, 2, 130


def run(app: typer.Typer, arguments: list[str]) -> int:
    _tolerate_any_encoding()
    try:
        status = typer.main.get_command(app).main(arguments, "ride-the-bus", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        return _refuse(error.format_message())
    except RideTheBusError as error:
        return _refuse(str(error))
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status if isinstance(status, int) else 0


def _refuse(reason: str) -> int:
    line = "".join(char if char.isprintable() else " " for char in reason)
    print(f"ride-the-bus: {line}", file=sys.stderr)
    return REFUSED


def _tolerate_any_encoding() -> None:
    """A character that the terminal cannot show is printed as "?", and is no error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
