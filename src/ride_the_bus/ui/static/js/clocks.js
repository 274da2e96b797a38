// Runs a screen's timers. A hidden `[data-timer]` button is pressed after its delay, which is how
// computers move and pauses end. A `[data-seconds]` element counts down.
import { current, inFront } from "./page.js";

/** Identifies the button that is being timed, so that a redraw does not restart its delay. */
let running = "";
let dueAt = 0;
let timer = 0;

/** @type {WeakMap<Element, {seconds?: string, endsAt: number}>} */
const countdowns = new WeakMap();
let ticker = 0;

/**
 * Call this after every change of the screen. Timers that have not changed keep running.
 * @param {(button: HTMLButtonElement) => boolean} press Returns whether it pressed the button.
 */
export function runClocks(press) {
  const [button] = /** @type {HTMLButtonElement[]} */ (inFront(current(), "[data-timer]"));
  const { moment } = current().dataset;
  const wanted = button ? [moment, button.dataset.timer, button.name, button.value].join() : "";
  if (wanted !== running) dueAt = Date.now() + Number(button?.dataset.timer);
  running = wanted;
  clearTimeout(timer);
  if (button) timer = setTimeout(() => press(button) && (running = ""), dueAt - Date.now());
  countDown();
}

function countDown() {
  clearTimeout(ticker);
  const now = Date.now();
  const ticks = inFront(current(), "[data-seconds]").flatMap((element) => {
    const { seconds } = element.dataset;
    const known = countdowns.get(element);
    const endsAt = known && known.seconds === seconds ? known.endsAt : now + Number(seconds) * 1000;
    countdowns.set(element, { seconds, endsAt });
    element.textContent = String(Math.max(0, Math.ceil((endsAt - now) / 1000)));
    return endsAt > now ? [(endsAt - now) % 1000 || 1000] : [];
  });
  if (ticks.length) ticker = setTimeout(countDown, Math.min(...ticks));
}
