// A screen that speaks of today is asked for again once the day is over.
import { current } from "./page.js";

// A timer set for midnight would run late, as timers stand still while a phone sleeps.
const BETWEEN_LOOKS = 30_000;

/** @param {() => void} refresh */
export function watchForMidnight(refresh) {
  function look() {
    const endsAt = current().querySelector("[data-stale-at]")?.getAttribute("data-stale-at");
    if (endsAt && !document.hidden && Date.now() >= Number(endsAt) * 1000) refresh();
  }
  setInterval(look, BETWEEN_LOOKS);
  document.addEventListener("visibilitychange", look);
}
