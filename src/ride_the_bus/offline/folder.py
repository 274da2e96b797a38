"""Putting a site into a folder, whole or not at all."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from .errors import ExportError

LISTING = "exported-files.txt"


def require_ours(folder: Path) -> None:
    """A folder may be new, empty, or an earlier export and nothing else."""
    if folder.exists() and not folder.is_dir():
        raise ExportError(f"{folder} is a file, not a folder.")
    listing = folder / LISTING
    ours = listing.read_text("utf-8", "replace").splitlines() if listing.is_file() else []
    if others := sorted(_files_in(folder) - {*ours, LISTING}):
        raise ExportError(
            f"{folder} holds other files, such as {others[0]}. Choose a new or empty folder."
        )


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    require_ours(folder)
    files = {LISTING: "".join(f"{name}\n" for name in sorted(files)).encode(), **files}
    stale = _files_in(folder) - set(files)
    created = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        _write_then_move(folder, files)
    except BaseException:
        if created:
            shutil.rmtree(created[-1], ignore_errors=True)
        raise
    for name in stale:
        _remove(folder / name)


def _write_then_move(folder: Path, files: Mapping[str, bytes]) -> None:
    with TemporaryDirectory(dir=folder) as staging:
        staged = {name: Path(staging, str(number)) for number, name in enumerate(files)}
        for name, path in staged.items():
            path.write_bytes(files[name])
        # The page goes last, as the folder may be on the web already.
        for name in sorted(staged, key=lambda name: name == "index.html"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            staged[name].replace(folder / name)


def _remove(file: Path) -> None:
    file.unlink()
    for parent in file.parents:
        if any(parent.iterdir()):
            return
        parent.rmdir()


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir()}
