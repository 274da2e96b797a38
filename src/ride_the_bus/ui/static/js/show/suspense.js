// Keeps the last screen up while a card trembles, and turns cards one after another.
// The new screen is not in the page meanwhile, so nothing on it can tell the outcome early.
import { current } from "../page.js";
import { patch } from "../patch.js";
import { cue, drumRoll } from "./sound.js";

/** The timers of the cards that have yet to turn. @type {number[]} */
const turnTimers = [];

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
    turnTimers.push(setTimeout(turn, wait, element));
  }
  game.toggleAttribute("data-face-down", longest > 0);
  turnTimers.push(setTimeout(() => game.removeAttribute("data-face-down"), longest));
  return longest;
}

/** @param {HTMLElement} element */
function turn(element) {
  element.dataset.facing = "turning";
  cue("flick");
}

/** Undo `turnInOrder`, as the same elements go on to show the next move. @param {Element} screen */
export function stopTurning(screen) {
  turnTimers.splice(0).forEach(clearTimeout);
  for (const name of ["data-facing", "data-face-down"])
    for (const element of screen.querySelectorAll(`[${name}]`)) element.removeAttribute(name);
}

/**
 * Keep the screen `before` up, with a trembling card, for as long as `beat` says.
 * @param {HTMLElement} before @param {HTMLElement} after @param {HTMLTemplateElement} beat
 * @param {(elapsed: number) => void} onEnd
 * @returns {() => void} Ends it without `onEnd`.
 */
export function hold(before, after, beat, onEnd) {
  const length = Number(beat.dataset.hold);
  stopTurning(current());
  for (const area of [":scope > .table", ":scope > .scores"]) {
    const [old, line] = [before.querySelector(area), after.querySelector(area)];
    if (!old || !line?.querySelector("[data-turn]")) continue;
    // The new cards are put in place face down, and screen readers are not told of them yet.
    patch(old, /** @type {Element} */ (line.cloneNode(true)));
    old.setAttribute("aria-hidden", "true");
    turnInOrder(old, 0);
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
