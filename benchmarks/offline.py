"""The offline site in Chromium: first paint, download, warm start, and tap to verdict."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from harness.chromium import launch
from harness.static_host import StaticHost
from ride_the_bus.offline.export import export

from .browsing import on_a_slow_network, seconds_to_paint, time_taps
from .targets import report

RUNS = 3

NOTE_THE_START = """window.started = new Promise((resolve) =>
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, {subtree: true, attributeFilter: ["data-python"]}))"""


def new_phone(browser: Browser) -> Page:
    page = browser.new_context(viewport={"width": 390, "height": 844}).new_page()
    page.add_init_script(NOTE_THE_START)
    return page


def first_paint(browser: Browser, host: StaticHost) -> float:
    page = new_phone(browser)
    on_a_slow_network(page)
    painted = seconds_to_paint(page, host.url)
    page.context.close()
    return painted


def warm_start(page: Page) -> float:
    page.reload()
    started: float = page.evaluate("started")
    return started / 1000


def downloaded_megabytes(page: Page, host: StaticHost) -> float:
    page.goto(host.url)
    page.locator("#notice[data-name=ready]").wait_for(timeout=120_000)
    return sum(size for _name, size in host.sent) / 1e6


def measure(browser: Browser, host: StaticHost) -> None:
    page = new_phone(browser)
    report("Download, gzipped", downloaded_megabytes(page, host), 5.5, "MB")
    report("Tap to verdict, p95", time_taps(page).verdict, None, "ms")
    starts = [warm_start(page) for _ in range(RUNS)]
    report("Warm start, until Python has drawn the saved game", median(starts), None, "s")
    page.context.close()
    paints = [first_paint(browser, host) for _ in range(RUNS)]
    report("First paint at 1.6 Mbit/s and 150 ms round trip", median(paints), None, "s")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        export(Path(folder))
        with StaticHost(Path(folder), compresses=True) as host:
            browser = launch(playwright)
            measure(browser, host)


if __name__ == "__main__":
    main()
