"""This browser's own settings."""

from dataclasses import asdict, replace
from random import Random

from ..links import linked, way_back
from ..memory.cookie import Settings
from ..request import Accepted
from ..viewer import Viewer
from ..words.language import language_names


def submit_settings(viewer: Viewer, rng: Random) -> Accepted:
    fields = viewer.fields
    language = fields.get("language", "")
    memory = replace(
        viewer.memory,
        settings=Settings(*(name in fields for name in asdict(Settings()))),
        language=language if language in language_names() else "",
    )
    return viewer.accepted(linked("/settings", back=way_back(fields)), memory=memory)
