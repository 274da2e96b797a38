"""index.html. It holds first screens and a loading screen, to show before Python has started."""

from collections.abc import Mapping
from importlib.resources import files

from markupsafe import Markup

from .. import ui
from ..ui.memory.cookie import Memory
from ..ui.render.assets import allowing, page_style
from ..ui.render.templates import environment
from ..ui.request import Page, Request, Site
from ..ui.viewer import Frame, Viewer
from ..ui.words.language import SOURCE_LANGUAGE, _, language_names, speaking
from .notices import notices, retry_label

_FIRST_SCREENS = ("/", "/family")


def shell(site: Site, assets: Mapping[str, bytes], build: Mapping[str, object]) -> str:
    """`build` is handed to the script as it is."""
    style = page_style()
    paint = assets["page/paint.js"].decode()
    template = (files(__package__) / "index.html").read_text("utf-8")
    waiting = {language: _waiting(site, language) for language in language_names()}
    screens = {
        (language, path): _screen(site, path, language)
        for language in language_names()
        for path in _FIRST_SCREENS
    }
    page = environment().from_string(template)
    return page.render(
        viewer=Viewer(Request("/", site), Memory()),
        frame=Frame(_("Ride the Bus")),
        language=SOURCE_LANGUAGE,
        screen=waiting[SOURCE_LANGUAGE],
        waiting=waiting,
        screens=screens,
        words={language: _words(language) for language in language_names()},
        policy=_policy(style, paint),
        style=style,
        paint=Markup(paint),
        build=build,
        modules=[name for name in assets if name.startswith(("js/", "page/"))],
    )


def _waiting(site: Site, language: str) -> Markup:
    viewer = Viewer(Request("/", site, fragment=True), Memory())
    with speaking(language):
        return Markup(viewer.page("pages/loading.html", Frame(_("Ride the Bus"))).body)


def _policy(style: str, script: str) -> str:
    return (
        f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {allowing(script)}; "
        f"style-src 'self' {allowing(style)}; img-src 'self' blob:; manifest-src 'self'; "
        "connect-src 'self'; form-action 'none'; base-uri 'none'"
    )


def _screen(site: Site, path: str, language: str) -> Markup:
    page = ui.show(Request(path, site, languages=language, fragment=True), None)
    assert isinstance(page, Page)
    return Markup(page.body)


def _words(language: str) -> dict[str, str]:
    with speaking(language):
        return {**notices(), "retry": retry_label()}
