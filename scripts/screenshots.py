"""Take screenshots: `python -m scripts.screenshots [SIZE…] [SCENE…] [LANGUAGE]` into screenshots/.

With no arguments it takes every scene at every size. `readme` makes the README's picture.
"""

import sys
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from harness.chromium import SIZES, launch, viewport
from ride_the_bus.ui.words.language import language_names
from tests.browser.stills import Stills
from tests.ui.scenes import scenes

README_SCENES = ["home", "range", "bus", "pyramid-give", "race"]


def take(browser: Browser, size: str, names: list[str], language: str) -> dict[str, bytes]:
    page = browser.new_page(viewport=viewport(size), reduced_motion="reduce")
    stills = Stills(page)
    pictures = {}
    for name in names:
        stills.show(scenes()[name], language)
        pictures[name] = page.screenshot()
    page.close()
    return pictures


def side_by_side(browser: Browser, pictures: list[bytes], path: Path) -> None:
    images = "".join(f'<img src="data:image/png;base64,{b64encode(p).decode()}">' for p in pictures)
    page = browser.new_page(viewport={"width": 2100, "height": 900})
    page.set_content(
        f"<style>p{{display:inline-flex;gap:16px}}img{{border-radius:24px}}</style><p>{images}"
    )
    page.locator("p").screenshot(path=path, omit_background=True)


def main(words: list[str]) -> None:
    if unknown := set(words) - {"readme", *SIZES, *scenes(), *language_names()}:
        sys.exit(f"Not a size, scene or language: {', '.join(sorted(unknown))}")
    language = next((word for word in words if word in language_names()), "en")
    names = [word for word in words if word in scenes()] or list(scenes())
    with sync_playwright() as playwright:
        browser = launch(playwright)
        if "readme" in words:
            pictures = take(browser, "phone", README_SCENES, language)
            side_by_side(browser, list(pictures.values()), Path("docs/screens.png"))
            return
        for size in [word for word in words if word in SIZES] or SIZES:
            folder = Path("screenshots", size)
            folder.mkdir(parents=True, exist_ok=True)
            for name, picture in take(browser, size, names, language).items():
                (folder / f"{name}.png").write_bytes(picture)


if __name__ == "__main__":
    main(sys.argv[1:])
