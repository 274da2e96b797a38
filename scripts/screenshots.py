"""Take screenshots: `python -m scripts.screenshots [SIZE…] [SCENE…] [LANGUAGE]` into screenshots/.

With no arguments it takes every scene at every size. `manual` makes the pictures in docs/.
"""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from harness.chromium import SIZES, launch, viewport
from ride_the_bus.ui.words.language import language_names
from tests.browser.stills import Stills
from tests.ui.scenes import scenes

MANUAL_PICTURES = {
    "first-game": ["home", "colour", "range", "bus", "room-results"],
    "own-phones": ["lobby-eight", "together", "sides", "advice"],
    "tour": ["tour-lengths", "tour-map", "bluff-claim", "podium"],
}
GAP = 16


def take(browser: Browser, size: str, names: list[str], language: str) -> dict[str, bytes]:
    page = browser.new_page(viewport=viewport(size), reduced_motion="reduce")
    stills = Stills(page)
    pictures = {}
    for name in names:
        stills.show(scenes()[name], language)
        pictures[name] = page.screenshot()
    page.close()
    return pictures


def side_by_side(pictures: list[bytes]) -> Image.Image:
    width, height = SIZES["phone"]
    row = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    for place, picture in enumerate(pictures):
        row.paste(Image.open(BytesIO(picture)), (place * (width + GAP), 0))
    return row


def main(words: list[str]) -> None:
    if unknown := set(words) - {"manual", *SIZES, *scenes(), *language_names()}:
        sys.exit(f"Not a size, scene or language: {', '.join(sorted(unknown))}")
    language = next((word for word in words if word in language_names()), "en")
    names = [word for word in words if word in scenes()] or list(scenes())
    with sync_playwright() as playwright:
        browser = launch(playwright)
        if "manual" in words:
            for name, shown in MANUAL_PICTURES.items():
                pictures = take(browser, "phone", shown, language)
                side_by_side(list(pictures.values())).save(f"docs/{name}.webp", quality=85)
            return
        for size in [word for word in words if word in SIZES] or SIZES:
            folder = Path("screenshots", size)
            folder.mkdir(parents=True, exist_ok=True)
            for name, picture in take(browser, size, names, language).items():
                (folder / f"{name}.png").write_bytes(picture)


if __name__ == "__main__":
    main(sys.argv[1:])
