// Lets the show keep a new screen back for a moment, while a card trembles.
import { current } from "./page.js";
import { direct } from "./show/director.js";

/** The screen that is kept back. @type {{screen: HTMLElement, callOff: () => void} | undefined} */
let held;

/** The newest screen that has come, whether or not it is on show yet. */
export const newest = () => held?.screen ?? current();

/**
 * @param {HTMLElement} screen
 * @param {boolean} isLive Whether it tells of something that has only just happened.
 * @param {(screen: HTMLElement) => void} put Puts a screen in place.
 */
export function raiseCurtain(screen, isLive, put) {
  if (held && held.screen.dataset.moment === screen.dataset.moment)
    return void (held.screen = screen);
  held?.callOff();
  const waiting = (held = { screen, callOff() {} });
  const reveal = () => ((held = undefined), put(waiting.screen));
  waiting.callOff = direct(screen, isLive, reveal);
}
