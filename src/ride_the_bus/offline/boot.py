"""What the browser's worker imports: the bridge, set up to use the export's compiled templates."""

from pathlib import PurePosixPath

from jinja2 import ModuleLoader

from ..ui.render.templates import environment
from .bridge import answer_json

__all__ = ["answer_json"]

environment().loader = ModuleLoader(PurePosixPath(__file__).parents[2] / "templates")
