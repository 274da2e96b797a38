"""What the worker imports: the bridge, set to draw with the templates that the export compiled.

A snapshot of memory follows, which keeps no open file: nothing may read one at import.
"""

from pathlib import PurePosixPath

from jinja2 import ModuleLoader

from ..ui.html import environment
from .bridge import answer_json

__all__ = ["answer_json"]

environment().loader = ModuleLoader(PurePosixPath(__file__).parents[2] / "templates")
