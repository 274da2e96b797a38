"""Starting Chromium, and the window sizes that the game is made for."""

import os
import shutil

from playwright.sync_api import Browser, Playwright, ViewportSize

SIZES = {
    "small": (320, 568),
    "phone": (390, 844),
    "small-sideways": (568, 320),
    "sideways": (844, 390),
    "tablet": (768, 1024),
    "small-television": (960, 540),
    "desktop": (1280, 720),
    "television": (1920, 1080),
}


def launch(playwright: Playwright, *flags: str) -> Browser:
    """The CHROMIUM setting, else Debian's lean build, else Playwright's own."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", *flags])


def viewport(size: str) -> ViewportSize:
    width, height = SIZES[size]
    return {"width": width, "height": height}
