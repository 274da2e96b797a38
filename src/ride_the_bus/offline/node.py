"""Running the tools that come with Node.js."""

import shutil
import subprocess
from pathlib import Path

from .errors import ExportError

_TIMEOUT_SECONDS = 600


def run_tool(name: str, *arguments: str | Path, purpose: str) -> None:
    """`purpose` ends the sentence "… is needed to"."""
    tool = shutil.which(name)
    if tool is None:
        raise ExportError(
            f"{name} is needed to {purpose}, and is not on the PATH. Install Node.js 18 or later."
        )
    try:
        done = subprocess.run(
            [tool, *arguments], capture_output=True, errors="replace", timeout=_TIMEOUT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ExportError(f"{name} failed to {purpose}: {error}") from error
    if done.returncode:
        complaint = " ".join(done.stderr.split())[:400] or f"exit status {done.returncode}"
        raise ExportError(f"{name} failed to {purpose}: {complaint}")
