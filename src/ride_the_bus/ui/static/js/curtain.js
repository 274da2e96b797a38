// Fetches the show once the page has loaded, and lets it keep a screen back for suspense.
// The game plays without it.
import { current } from "./page.js";

/** @type {typeof import("./show/director.js") | undefined} */
let director;
/** The screen that is kept back. @type {{screen: HTMLElement, callOff: () => void} | undefined} */
let held;

/** @param {string} assets Where this build's files are. @returns {Promise<void>} */
export async function fetchShow(assets) {
  if (document.readyState !== "complete")
    await new Promise((loaded) => addEventListener("load", loaded));
  const href = `${assets}show.css`;
  if (!document.querySelector(`link[href="${href}"]`))
    document.body.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
    );
  director = await import(new URL(`${assets}js/show.js`, location.href).href).catch(
    () => undefined,
  );
}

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
  if (director) waiting.callOff = director.direct(screen, isLive, reveal);
  else reveal();
}
