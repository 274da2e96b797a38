"""What the served game's first screen weighs, and that its document is enough to play."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from harness.chromium import launch, viewport
from harness.servers import Server
from ride_the_bus.ui.render import assets
from ride_the_bus.ui.words.language import language_names

from .targets import report


def first_load(browser: Browser, url: str, language: str) -> list[float]:
    """The kilobytes of each answer on the wire, headers included. The document's come first."""
    with browser.new_context(viewport=viewport("phone"), locale=language) as phone:
        page, sizes = phone.new_page(), []
        session = phone.new_cdp_session(page)
        session.send("Network.enable")
        session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.goto(url)
        # A phone also fetches these two, which a headless browser leaves alone.
        for name in ("icon.svg", "app.webmanifest"):
            address = f"/static/{assets.fingerprint()}/{name}"
            page.evaluate("url => { new Image().src = url }", address)
        page.wait_for_load_state("networkidle")
    return [size / 1000 for size in sizes]


def play_with_documents_alone(browser: Browser, url: str) -> None:
    with browser.new_context(viewport=viewport("phone")) as phone:
        phone.route("**/static/**", lambda route: route.abort())
        page = phone.new_page()
        page.goto(url)
        page.click("button[value=deal]")
        page.click("button[value=red]")
        page.locator("button[value=higher]").wait_for()


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "games.db") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        loads = [first_load(browser, server.url, language) for language in language_names()]
        play_with_documents_alone(browser, server.url)
        name = "The first document, which deals with nothing else loaded"
        report(name, max(load[0] for load in loads), 14, "KB")
        print(f"The whole first load: {max(map(sum, loads)):.0f} KB")


if __name__ == "__main__":
    main()
