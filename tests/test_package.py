"""What a newcomer meets first: the README, and the package as it is installed."""

import doctest
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

CHECKOUT = Path(__file__).parents[1]
MANUAL = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *(CHECKOUT / "docs").glob("*.md")]


def test_the_readmes_example_runs():
    [example] = re.findall(r"```pycon\n(.*?)```", MANUAL[0].read_text("utf-8"), re.DOTALL)
    test = doctest.DocTestParser().get_doctest(example, {}, "README", None, None)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted
    assert not failed


def anchor_of(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def test_every_link_in_the_manual_leads_to_a_page_and_a_heading():
    for page in MANUAL:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert anchor in map(anchor_of, headings), f"{page.name}: {path}#{anchor}"


def test_the_changelog_opens_with_this_version():
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.findall(r"^## (.*)", MANUAL[1].read_text("utf-8"), re.MULTILINE)[0] == version


def test_the_wheel_holds_every_file_and_each_compiled_catalogue(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    packed = set(ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    files = [path for path in (CHECKOUT / "src").rglob("*.*") if path.suffix != ".pyc"]
    compiled = [path.with_suffix(".mo") for path in files if path.suffix == ".po"]
    assert {path.relative_to(CHECKOUT / "src").as_posix() for path in files + compiled} <= packed
