from pathlib import Path

import pytest

from ride_the_bus.offline.folder import LISTING, write_folder

FIRST = {"index.html": b"1", "static/1/app.js": b"1"}
SECOND = {"index.html": b"2", "static/2/app.js": b"2"}


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
        if path.name != LISTING
    }


def test_an_earlier_export_is_replaced_and_nothing_of_it_stays(tmp_path):
    write_folder(tmp_path, FIRST)
    write_folder(tmp_path, SECOND)
    assert tree(tmp_path) == SECOND | {"static": False, "static/2": False}


@pytest.mark.parametrize("target", ["site", "new/site"])
def test_a_full_disk_leaves_everything_as_it_was(tmp_path, monkeypatch, target):
    write_folder(tmp_path / "site", FIRST)
    before, write = tree(tmp_path), Path.write_bytes

    def fill_up(path, content):
        if content == b"2":
            raise OSError("No space left on device")
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError, match="No space"):
        write_folder(tmp_path / target, SECOND)
    assert tree(tmp_path) == before
