// Keeps the last screen up while a card trembles, and turns cards one after another.
// The new screen is not in the page meanwhile, so nothing on it can tell the outcome early.
import { cue, drumRoll } from "./sound.js";

/**
 * Turns each `[data-turn]` element at its time. The styles hide what is still face down.
 * @param {Element} game @param {number} elapsed In milliseconds, as are the times.
 * @returns {number} How long that will take.
 */
export function turnInOrder(game, elapsed) {
  let longest = 0;
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (
    game.querySelectorAll("[data-turn]")
  )) {
    const wait = Number(element.dataset.turn) - elapsed;
    element.dataset.facing = wait < 0 ? "up" : wait > 0 ? "down" : "turning";
    if (wait <= 0) continue;
    longest = Math.max(longest, wait);
    setTimeout(() => {
      element.dataset.facing = "turning";
      if (element.isConnected) cue("flick");
    }, wait);
  }
  game.toggleAttribute("data-face-down", longest > 0);
  setTimeout(() => game.removeAttribute("data-face-down"), longest);
  return longest;
}

/**
 * Keep the screen `before` up, with a trembling card, for as long as `beat` says.
 * @param {HTMLElement} before @param {HTMLElement} after @param {HTMLTemplateElement} beat
 * @param {(elapsed: number) => void} onEnd
 * @returns {() => void} Ends it without `onEnd`.
 */
export function hold(before, after, beat, onEnd) {
  const length = Number(beat.dataset.hold);
  for (const area of [":scope > .table", ":scope > .scores"]) {
    const [old, line] = [before.querySelector(area), after.querySelector(area)];
    if (!old || !line?.querySelector("[data-turn]")) continue;
    // A copy with every card still face down, which screen readers are not told of.
    const standIn = /** @type {Element} */ (line.cloneNode(true));
    standIn.setAttribute("aria-hidden", "true");
    turnInOrder(standIn, 0);
    old.replaceWith(standIn);
  }
  before.querySelector(`[aria-hidden] [data-turn="${length}"]`)?.classList.add("awaited");
  const verdict = before.querySelector(".verdict");
  verdict?.replaceChildren(beat.content.cloneNode(true));
  verdict?.setAttribute("class", "verdict beat");
  before.querySelector(`.call.${beat.dataset.call}`)?.classList.add("awaited");
  before.classList.add("held");

  const over = new AbortController();
  const silence = beat.hasAttribute("data-roll") ? drumRoll(length / 1000) : undefined;
  const timer = setTimeout(() => end(length), length);
  function callOff() {
    over.abort();
    clearTimeout(timer);
    silence?.();
  }
  /** @param {number} elapsed */
  function end(elapsed) {
    callOff();
    onEnd(elapsed);
  }
  /** A tap ends the suspense, unless it is on a link, which would then vanish. @param {Event} event */
  function skip(event) {
    if (!(event.target instanceof Element && event.target.closest("a"))) end(Infinity);
  }
  addEventListener("pointerdown", skip, { signal: over.signal });
  addEventListener("keydown", skip, { signal: over.signal, capture: true });
  return callOff;
}
