"""The current language, and the gettext functions that translate into it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable

from ...engine.errors import RideTheBusError

SOURCE_LANGUAGE = "en"

_spoken = ContextVar("language", default=SOURCE_LANGUAGE)
spoken = _spoken.get


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate into this language for the length of the `with` block."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def _(message: str, /, **details: object) -> str:
    """Translate a message. The result is plain text, never markup, and templates escape it."""
    text = _catalogue(_spoken.get()).gettext(message)
    return text.format_map(details) if details else text


def pgettext(context: str, message: str, /, **details: object) -> str:
    return _catalogue(_spoken.get()).pgettext(context, message).format_map(details)


def ngettext(one: str, many: str, n: int, /, **details: object) -> str:
    return _catalogue(_spoken.get()).ngettext(one, many, n).format(n=n, **details)


def explain(error: RideTheBusError) -> str:
    return _(error.template, **error.details) if error.details else _(error.template)


def language_names() -> dict[str, str]:
    """Every language there is a catalogue for, named in itself."""
    names = {}
    for language in _languages():
        with speaking(language):
            names[language] = pgettext("the name of this language, in itself", "English")
    return names


@lru_cache(maxsize=256)
def choose_language(chosen: str, accepted: str) -> str:
    """The language picked in the settings, or else the browser's favourite among ours."""
    if chosen in _languages():
        return chosen
    wishes = [wish.replace(" ", "").lower().partition(";q=") for wish in accepted.split(",")[:32]]
    weighted = [(_weight(weight), tag.partition("-")[0]) for tag, _sep, weight in wishes]
    ours = [(weight, tag) for weight, tag in weighted if weight > 0 and tag in _languages()]
    return max(ours, key=lambda wish: wish[0])[1] if ours else SOURCE_LANGUAGE


def _weight(text: str) -> float:
    try:
        return float(text or 1)
    except ValueError:
        return 0


@cache
def _compiled() -> dict[str, Traversable]:
    folders = (files("ride_the_bus.ui") / "locale").iterdir()
    found = {folder.name: folder / "LC_MESSAGES" / "messages.mo" for folder in folders}
    return {language: found[language] for language in sorted(found) if found[language].is_file()}


def _languages() -> tuple[str, ...]:
    return (SOURCE_LANGUAGE, *_compiled())


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == SOURCE_LANGUAGE:
        return NullTranslations()
    with _compiled()[language].open("rb") as file:
        return GNUTranslations(file)
