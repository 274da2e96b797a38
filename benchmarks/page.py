"""The served game in Chromium: the first load on a slow phone, and the time from tap to verdict."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from ride_the_bus.ui import assets
from ride_the_bus.ui.language import language_names
from tests.browser.chromium import launch, viewport
from tests.browser.phone import IN_THE_PAGE
from tests.servers import Server

from .targets import report

TAPS = 200
SLOW_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

# Deal is a real form's button, so the screen is usable as soon as it is painted.
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"

ONE_TAP = """async () => {
  player.hesitate();
  const button = document.querySelector("button.call") ?? document.querySelector(".primary");
  const shown = new Promise((done) =>
    new MutationObserver(done).observe(document.getElementById("app"), {childList: true}));
  const start = performance.now();
  button.click();
  await shown;
  document.body.getBoundingClientRect();
  const taken = performance.now() - start;
  await new Promise((done) => setTimeout(done, 100));
  return button.matches(".call") ? taken : null;
}"""


def first_load(browser: Browser, url: str, language: str) -> tuple[float, float]:
    """Kilobytes on the wire, headers included, and seconds until the screen is usable."""
    page = browser.new_page(viewport=viewport("phone"), locale=language)
    session = page.context.new_cdp_session(page)
    sizes: list[int] = []
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_LINK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url)
    painted = page.wait_for_function(PAINTED).json_value()
    # A phone also fetches these two, which a headless browser leaves alone.
    for name in ("icon.svg", "app.webmanifest"):
        page.evaluate("url => { new Image().src = url }", f"/static/{assets.fingerprint()}/{name}")
    page.wait_for_timeout(1500)
    page.close()
    return sum(sizes) / 1000, painted / 1000


def tap_times(browser: Browser, url: str) -> list[float]:
    page = browser.new_page(viewport=viewport("phone"))
    page.add_init_script(IN_THE_PAGE)
    page.goto(url)
    times: list[float] = []
    while len(times) < TAPS:
        if taken := page.evaluate(ONE_TAP):
            times.append(taken)
    return times


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "games.db") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        loads = [first_load(browser, server.url, language) for language in language_names()]
        report("First screen on the wire, in the largest language", max(loads)[0], 30, "KB")
        report("First screen usable, median", median(load[1] for load in loads), 0.7, "s")
        p95 = quantiles(tap_times(browser, server.url), n=20)[-1]
        report("Tap to verdict laid out, p95", p95, 50, "ms")


if __name__ == "__main__":
    main()
