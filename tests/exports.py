"""One export for a whole run, however many processes the run has."""

import subprocess
import sys
import time

_PATIENCE = 600


def export_once(shared):
    """The first process to come builds it, and the others wait for its report."""
    folder, report = shared / "export", shared / "export-report"
    try:
        (shared / "export-begun").touch(exist_ok=False)
    except FileExistsError:
        deadline = time.monotonic() + _PATIENCE
        while not report.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
    else:
        command = [sys.executable, "-m", "ride_the_bus", "export", folder]
        report.write_text(subprocess.run(command, capture_output=True, text=True).stderr)
    assert (folder / "index.html").exists(), report.read_text()
    return folder
