"""Records in files: writing one, and reading one back."""

import json
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ..engine.errors import BadInput, BadRecord, RideTheBusError
from ..engine.game import Game
from ..engine.record import replay, write_record

MAX_BYTES = 8_000_000


def require_free(file: Path) -> None:
    """An empty file, as `mktemp` makes one, has nothing to lose."""
    with suppress(OSError):  # Saving names the cause.
        if file.stat().st_size or not file.is_file():
            raise BadInput(f"{file} exists. Choose another name, or play on with: {resuming(file)}")


def resuming(file: Path) -> str:
    return f"ride-the-bus play --resume {shlex.quote(str(file))}"


def save_game(game: Game, file: Path) -> None:
    """The file holds the earlier record until this one is whole."""
    try:
        file.open("a").close()
        target = file.resolve()
        with TemporaryDirectory(prefix=".record-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_text(json.dumps(write_record(game)) + "\n", "ascii")
            shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise BadInput(f"{file}: It cannot be written: {error.strerror}.") from error


def load_game(file: str) -> Game:
    try:
        return replay(_read_record(file))
    except RideTheBusError as error:
        raise BadRecord(f"{'standard input' if file == '-' else file}: {error}") from error


def _read_record(file: str) -> object:
    data = _read(file)
    if len(data) > MAX_BYTES:
        raise BadInput(f"The file is over {MAX_BYTES // 1_000_000} MB, more than any record.")
    if not data.strip():
        raise BadInput("The file is empty.")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        raise BadInput("The file is not Unicode text. Save it as UTF-8.") from error
    except json.JSONDecodeError as error:
        raise BadInput(
            f"Not JSON at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from error
    except RecursionError as error:
        raise BadInput("The JSON is nested too deeply to be a record.") from error
    except BadInput:
        raise
    except ValueError as error:
        raise BadInput("The JSON holds a number too long to be in a record.") from error


def _read(file: str) -> bytes:
    try:
        if file == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        with Path(file).open("rb") as opened:
            return opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"It cannot be read: {error.strerror}.") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Keys read in any letter case. Of two that are the same, neither can be trusted."""
    found: dict[str, object] = {}
    for key, value in pairs:
        if (name := key.strip().lower()) in found:
            raise BadInput(f"The key {name[:40]!r} stands twice in one object.")
        found[name] = value
    return found
