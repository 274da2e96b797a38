"""One export for a whole run, however many processes the run has."""

import subprocess
import sys

from harness.servers import eventually

_PATIENCE = 600


def export_once(shared):
    """The first process to come builds it, and the others wait for its report."""
    folder, report = shared / "export", shared / "export-report"
    try:
        (shared / "export-begun").touch(exist_ok=False)
    except FileExistsError:
        eventually(report.exists, _PATIENCE)
    else:
        command = [sys.executable, "-m", "ride_the_bus", "export", folder]
        report.write_text(subprocess.run(command, capture_output=True, text=True).stderr)
    assert (folder / "index.html").exists(), report.read_text()
    return folder
