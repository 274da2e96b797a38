"""The offline site in Chromium: first paint, download, warm start, and tap to verdict."""

import os
import shutil
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from ride_the_bus.offline.export import export
from tests.static_host import StaticHost

from .targets import report

RUNS = 5
TAPS = 60
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

FIRST_PAINT = """new Promise((resolve) => new PerformanceObserver((list) => {
  for (const {startTime} of list.getEntriesByName("first-contentful-paint")) resolve(startTime);
}).observe({type: "paint", buffered: true}))"""

NOTE_THE_START = """window.started = new Promise((resolve) =>
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, {subtree: true, attributeFilter: ["data-python"]}))"""

# Presses the next button once the screen is still. For a call, gives the time to the next screen.
TAP = """async () => {
  await new Promise((resume) => setTimeout(resume, 350));  // An earlier tap would not count.
  const ending = document.getAnimations().filter(({effect}) =>
    isFinite(effect.getComputedTiming().endTime));
  await Promise.allSettled(ending.map(({finished}) => finished));
  const button = document.querySelector(":is(button.call, button.primary):enabled");
  const changed = new Promise((resolve) =>
    new MutationObserver(resolve).observe(document.getElementById("app"), {childList: true}));
  const start = performance.now();
  button.click();
  await changed;
  return button.matches(".call") ? performance.now() - start : null;
}"""


def new_phone(browser: Browser) -> Page:
    page = browser.new_context(viewport={"width": 390, "height": 844}).new_page()
    page.add_init_script(NOTE_THE_START)
    return page


def first_paint(browser: Browser, host: StaticHost) -> float:
    page = new_phone(browser)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    page.goto(host.url, wait_until="commit")
    painted: float = page.evaluate(FIRST_PAINT)
    page.context.close()
    return painted / 1000


def warm_start(page: Page) -> float:
    page.reload()
    started: float = page.evaluate("started")
    return started / 1000


def tap_times(page: Page) -> list[float]:
    times: list[float] = []
    while len(times) < TAPS:
        if (time := page.evaluate(TAP)) is not None:
            times.append(time)
    return times


def measure(browser: Browser, host: StaticHost) -> None:
    page = new_phone(browser)
    page.goto(host.url)
    page.locator("#notice[data-name=ready]").wait_for(timeout=120_000)
    report("Download, gzipped", sum(size for _name, size in host.sent) / 1e6, 5.5, "MB")
    report("Tap to verdict, p95", quantiles(tap_times(page), n=20)[-1], 50, "ms")
    starts = [warm_start(page) for _ in range(RUNS)]
    report("Warm start, until Python has drawn the saved game", median(starts), 1.2, "s")
    page.context.close()
    paints = [first_paint(browser, host) for _ in range(RUNS)]
    report("First paint at 1.6 Mbit/s and 150 ms round trip", median(paints), 0.5, "s")


def main() -> None:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        export(Path(folder))
        with StaticHost(Path(folder), compresses=True) as host:
            browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
            measure(browser, host)


if __name__ == "__main__":
    main()
