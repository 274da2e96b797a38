"""The files of the offline site, and their names there."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from ..ui.render import assets
from .addresses import offline_site
from .bundle import bundle
from .credits import licences
from .errors import ExportError
from .folder import require_ours, write_folder
from .runtime import STDLIB, VERSION, read_runtime
from .shell import shell

_STATIC = Path(__file__).parent / "static"
_PYTHON = "python.bin"  # Some hosts would unpack a ".gz" on the way, and others not.
_SERVERS_OWN = ("served", "plain", "live", "fetching")
_SERVICE_WORKER = "service-worker.js"


def export(folder: Path, runtime_folder: Path | None = None, rooms_url: str | None = None) -> None:
    try:
        require_ours(folder)
        runtime = read_runtime(runtime_folder)
        write_folder(folder, site_files(runtime, bundle(runtime), rooms_url))
    except OSError as error:
        place = error.filename or folder
        raise ExportError(f"Nothing was exported: {error.strerror or error} ({place}).") from error


def site_files(
    runtime: Mapping[str, bytes], python: bytes, rooms_url: str | None = None
) -> dict[str, bytes]:
    """Every file of the site, by its path.

    The game's files are in a folder named after their hash, so a cache can only hold an outdated
    index.html. Pyodide has a folder of its own, so that a new build does not download it again.
    """
    runtime_root = f"pyodide-{VERSION}/"
    own = {**assets.files(), **_scripts(), _PYTHON: python}
    for name in _SERVERS_OWN:
        del own[f"js/{name}.js"]
    own["style.css"] += (_STATIC / "notices.css").read_bytes()
    unnamed_page = shell(offline_site("", rooms_url), own, {"runtime": runtime_root}).encode()
    root = f"static/{sha256(b''.join([*own.values(), unnamed_page])).hexdigest()[:12]}/"
    cached = _under(root, own) | _under(runtime_root, runtime)
    del cached[runtime_root + STDLIB]
    build = {
        "assets": root,
        "runtime": runtime_root,
        "sizes": {name: len(content) for name, content in cached.items()},
        "roomsUrl": rooms_url,
    }
    return {
        **cached,
        **_under("licences/", licences(VERSION)),
        _SERVICE_WORKER: (_STATIC / _SERVICE_WORKER).read_bytes(),
        "index.html": shell(offline_site(root, rooms_url), own, build).encode(),
    }


def _scripts() -> dict[str, bytes]:
    paths = sorted(_STATIC.glob("*/*.js"))
    return {path.relative_to(_STATIC).as_posix(): path.read_bytes() for path in paths}


def _under(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {folder + name: content for name, content in files.items()}
