"""Takes the place of a module that is imported but never used. See LEFT_OUT in bundle.py."""

from typing import NoReturn


def __getattr__(name: str) -> type:
    """Anything can be imported from here and named in a type, but nothing can be called."""
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*arguments: object, **options: object) -> NoReturn:
        raise ImportError(f"{__name__}.{name} is left out of the offline site.")

    return type(name, (), {"__new__": refuse})
