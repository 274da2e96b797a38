"""What the benchmarks of the served game and of the offline site both measure in a browser."""

from statistics import quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page

from harness.chromium import viewport

from .slow_line import DOWN_BYTES_A_SECOND, ROUND_TRIP_MS, UP_BYTES_A_SECOND

TAPS = 60

_SLOW_NETWORK = {
    "offline": False,
    "latency": ROUND_TRIP_MS,
    "downloadThroughput": DOWN_BYTES_A_SECOND,
    "uploadThroughput": UP_BYTES_A_SECOND,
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

# Presses the next button once the screen is still. For a call, it gives the times until the next
# frame is drawn and until the verdict is, unless the show held that back for suspense.
_TAP = """async () => {
  await new Promise((resume) => setTimeout(resume, 350));  // An earlier tap would not count.
  await Promise.allSettled(document.getAnimations().map(({finished}) => finished));
  const button = document.querySelector(":is(button.call, button.primary):enabled");
  const moment = () => document.getElementById("screen").dataset.moment;
  const before = moment();
  let wasHeld = false;
  const changed = new Promise((resolve) => new MutationObserver((_, observer) => {
    wasHeld ||= Boolean(document.querySelector(".game.held"));
    if (moment() !== before) resolve(observer.disconnect());
  }).observe(document.getElementById("app"), {childList: true, attributes: true, subtree: true}));
  const isCall = button.matches(".call");
  const start = performance.now();
  const drawn = () => new Promise((resolve) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))));
  button.click();
  const times = await Promise.all([drawn(), changed.then(drawn)]);
  return isCall && !wasHeld ? times : null;
}"""


class Taps(NamedTuple):
    """The 95th percentiles, in milliseconds from the tap."""

    press: float
    verdict: float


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


def time_taps(page: Page) -> Taps:
    """Plays on from the first screen."""
    times: list[list[float]] = []
    while len(times) < TAPS:
        if tap := page.evaluate(_TAP):
            times.append(tap)
    return Taps(*(quantiles(column, n=20)[-1] for column in zip(*times, strict=True)))
