"""What the benchmarks of the served game and of the offline site both measure in a browser."""

from statistics import quantiles

from playwright.sync_api import Browser, CDPSession, Page

from harness.chromium import viewport

TAPS = 100

_SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

_FIRST_PAINT = """new Promise((resolve) => new PerformanceObserver((list) => {
  for (const {startTime} of list.getEntriesByName("first-contentful-paint")) resolve(startTime);
}).observe({type: "paint", buffered: true}))"""

# Deal is a real form's button, so it works from the end of the first frame that has it on top.
_NOTE_DEAL = """window.dealWorks = new Promise((resolve) => {
  function look() {
    const deal = document.querySelector("button[value=deal]");
    const box = deal?.getBoundingClientRect();
    const onTop = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (deal?.contains(onTop)) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  }
  requestAnimationFrame(look);
})"""

# Presses the next button once the screen is still. For a call, gives the time until the verdict
# is in the page and laid out, unless the show held it back for a beat.
_TAP = """async () => {
  await new Promise((resume) => setTimeout(resume, 350));  // An earlier tap would not count.
  await Promise.allSettled(document.getAnimations().map(({finished}) => finished));
  const button = document.querySelector(":is(button.call, button.primary):enabled");
  const changed = new Promise((resolve) =>
    new MutationObserver(resolve).observe(document.getElementById("app"), {childList: true}));
  const start = performance.now();
  button.click();
  await changed;
  return button.matches(".game:not(.held) .call") ? performance.now() - start : null;
}"""


def on_a_slow_network(page: Page) -> CDPSession:
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", _SLOW_NETWORK)
    return session


def slow_down(session: CDPSession) -> None:
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def seconds_to_deal(browser: Browser, url: str) -> float:
    """Until the first screen's button is painted and takes a tap, on a slow phone with no cache."""
    with browser.new_context(viewport=viewport("phone")) as phone:
        page = phone.new_page()
        page.add_init_script(_NOTE_DEAL)
        slow_down(on_a_slow_network(page))
        return max(seconds_to_paint(page, url), float(page.evaluate("dealWorks")) / 1000)


def seconds_to_paint(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.evaluate(_FIRST_PAINT)) / 1000


def tap_to_verdict_p95(page: Page) -> float:
    times: list[float] = []
    while len(times) < TAPS:
        if (time := page.evaluate(_TAP)) is not None:
            times.append(time)
    return quantiles(times, n=20)[-1]
