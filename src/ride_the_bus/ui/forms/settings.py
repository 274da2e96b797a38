"""This browser's own settings."""

from dataclasses import replace
from random import Random
from urllib.parse import urlencode

from ..language import language_names
from ..links import way_back
from ..memory import Settings
from ..viewer import Viewer
from ..visit import Accepted


def submit_settings(viewer: Viewer, rng: Random) -> Accepted:
    fields = viewer.fields
    language = fields.get("language", "")
    memory = replace(
        viewer.memory,
        settings=Settings(*(name in fields for name in Settings._fields)),
        language=language if language in language_names() else "",
    )
    query = urlencode({"game": fields.get("game", ""), "back": way_back(fields)}, safe="/")
    location = f"/settings?{query}" if fields.get("do") == "update" else way_back(fields)
    return viewer.accepted(location, memory=memory)
