// A new screen may have to wait for a moment, while a card trembles before it turns.
import { current } from "./page.js";
import { stage } from "./show/director.js";

/** The screen that is waiting. @type {{screen: HTMLElement, callOff: () => void} | undefined} */
let held;

/** The newest screen that has arrived, whether or not it is visible yet. */
export const newest = () => held?.screen ?? current();

/**
 * @param {HTMLElement} screen
 * @param {boolean} isLive Whether it shows something that has only just happened.
 * @param {(screen: HTMLElement) => void} put Puts a screen in place.
 */
export function showWhenDue(screen, isLive, put) {
  if (held && held.screen.dataset.moment === screen.dataset.moment)
    return void (held.screen = screen);
  held?.callOff();
  const waiting = (held = { screen, callOff() {} });
  const reveal = () => ((held = undefined), put(waiting.screen));
  waiting.callOff = stage(screen, isLive, reveal);
}
