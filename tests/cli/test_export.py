import gzip
import json
import re
import shutil
import sys
import tarfile

import pytest

from ride_the_bus.cli import main
from ride_the_bus.offline import runtime


@pytest.fixture
def refusal(capsys, tmp_path):
    """Runs an export that must fail with one line and change nothing, and gives the line."""

    def run(*options):
        target = tmp_path / "site"
        before = target.exists(), sorted(target.rglob("*"))
        assert main(["export", str(target), *map(str, options)]) == 2
        assert (target.exists(), sorted(target.rglob("*"))) == before
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


@pytest.fixture
def local_copy(export_folder, tmp_path):
    """Pyodide unpacked from the package that the run's export has fetched."""
    with tarfile.open(runtime._cached_package()) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / "package"


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """An empty cache and an empty PATH, with a way to put a script there."""
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(name, script):
        (tmp_path / name).write_text(f"#!{sys.executable}\nimport sys\n{script}")
        (tmp_path / name).chmod(0o755)

    return install


def test_the_site_holds_all_that_it_names_and_every_licence(export_folder):
    page = (export_folder / "index.html").read_text()
    build = json.loads(re.search('id="build">(.*?)</script>', page)[1])
    for name, size in build["sizes"].items():
        assert (export_folder / name).stat().st_size == size
    assert set(re.findall('<(?:link|script) [^>]*(?:href|src)="(.*?)"', page)) <= {*build["sizes"]}
    licences = {path.stem: path.read_text() for path in (export_folder / "licences").iterdir()}
    assert "Mozilla Public License Version 2.0" in licences["pyodide"]
    for name in ("python", "jinja2", "markupsafe", "ride-the-bus"):
        assert "Copyright" in licences[name]


def test_the_download_takes_in_no_large_package_by_accident(export_folder):
    """The figure itself, and its target, are in benchmarks/offline.py."""
    files = [path for path in export_folder.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 6_500_000


def test_a_folder_that_holds_other_files_is_left_alone(refusal, tmp_path, export_folder):
    shutil.copytree(export_folder, tmp_path / "site")
    (tmp_path / "site" / "static" / "holiday.jpg").touch()
    assert "holds other files, such as static/holiday.jpg" in refusal()


def test_a_file_is_no_folder(refusal, tmp_path):
    (tmp_path / "site").touch()
    assert "is a file" in refusal()


@pytest.mark.parametrize("url", ["bus.example", "javascript:alert(1)", "https://", "http://["])
def test_the_rooms_address_must_be_a_web_address(refusal, url):
    assert "--rooms-url" in refusal("--rooms-url", url)


def test_missing_npm_is_named(refusal, tools):
    assert "npm is needed to fetch Pyodide" in refusal()


def test_what_npm_complains_of_is_passed_on(refusal, tools):
    tools("npm", "sys.exit('npm error network\\nunreachable')")
    assert "npm failed to fetch Pyodide: npm error network unreachable" in refusal()


def test_a_package_with_the_wrong_hash_is_refused_and_not_cached(refusal, tools, tmp_path):
    tools("npm", f"open(sys.argv[-1] + '/pyodide-{runtime.VERSION}.tgz', 'w').write('other')")
    assert "wrong integrity hash" in refusal()
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_local_copy_needs_no_npm_but_still_node(refusal, local_copy, tools):
    assert "node is needed to compile the game" in refusal("--runtime", local_copy)


def test_a_local_copy_is_checked(refusal, local_copy):
    assert runtime.read_runtime(local_copy) == runtime.read_runtime(None)
    (local_copy / "pyodide.asm.wasm").write_bytes(b"other")
    assert "pyodide.asm.wasm has the wrong hash" in refusal("--runtime", local_copy)
    assert "has no pyodide.mjs" in refusal("--runtime", local_copy.parent)


def test_the_pinned_pyodide_guards_iphones_and_ipads(export_folder):
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        assert "iPad|iPhone" in next(export_folder.glob(f"pyodide-*/{name}")).read_text()
