"""The export's trimmed Python, which breaks on any import that the trimming missed."""

import gzip
import json
import subprocess
from itertools import cycle
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from ride_the_bus.engine.rules import PRESETS
from ride_the_bus.offline.bridge import DEVICE, answer
from ride_the_bus.offline.saved import Saved, write_saved
from ride_the_bus.ui.words.language import language_names
from tests.ui.scenes import HOST, scenes


def one_phone_screens():
    """Each as an address and what is saved."""
    for shot in scenes().values():
        if not (shot.room and shot.room.code):
            visit = shot.visit()
            saved = Saved(visit.memory).with_room(shot.room) if shot.room else Saved(visit.memory)
            text = write_saved(saved).replace(HOST, DEVICE)
            yield f"?{visit.path}?{urlencode(visit.fields)}", text
    for game in PRESETS:
        yield f"?/help?game={game}", ""
        yield f"?/setup?game={game}", ""
    yield "?/setup?aces=%E2%99%A0", ""


def test_every_screen_is_drawn_byte_for_byte_as_the_server_would(export_folder, tmp_path):
    requests = [
        ({"address": address, "languages": language, "assets": "static/"}, saved)
        for (address, saved), language in zip(one_phone_screens(), cycle(language_names()))
    ]
    python = tmp_path / "python.zip"
    python.write_bytes(gzip.decompress(next(export_folder.rglob("python.bin")).read_bytes()))
    command = ["node", Path(__file__).with_name("answer.mjs"), *export_folder.glob("pyodide-*")]
    done = subprocess.run(
        [*command, python], input=json.dumps(requests), capture_output=True, encoding="utf-8"
    )
    assert done.stderr == ""
    for reply, (request, saved) in zip(json.loads(done.stdout), requests, strict=True):
        assert reply == answer(request, saved, Random(0)), request
        assert reply["status"] != 500
