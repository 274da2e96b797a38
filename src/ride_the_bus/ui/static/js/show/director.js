// Stages each new screen: suspense before it, then its cue and its moment.
import { current } from "../page.js";
import { cue } from "./sound.js";
import { dimSpotlight, shineSpotlight } from "./spotlight.js";
import { hold, turnInOrder } from "./suspense.js";

/** @param {Element} screen */
const gameOn = (screen) =>
  /** @type {HTMLElement | null} */ (screen.querySelector(":not(.behind) > .game"));

/** Whether a screen was called off before it was shown, so that this phone is behind. */
let isBehind = false;

/**
 * @param {HTMLElement} next
 * @param {boolean} isLive Whether it tells of something that has only just happened.
 * @param {() => void} reveal Puts it in place.
 * @returns {() => void} Calls it off, for a newer screen.
 */
export function direct(next, isLive, reveal) {
  const shown = current();
  const { live, cues, moment } = shown.dataset;
  const [before, after] = [gameOn(shown), gameOn(next)];
  // Going to another page, or coming back from one, is no news.
  const staysHere = live === next.dataset.live;
  const hasCue = staysHere && (moment !== next.dataset.moment || cues !== next.dataset.cues);
  const isWatched = isLive && staysHere && !document.hidden;
  const isNews = isWatched && before?.dataset.step !== after?.dataset.step;
  const isAMoment = isNews || (isWatched && !before?.querySelector(".spotlight"));
  const follows = isNews && !isBehind && before?.dataset.step === after?.dataset.after;
  isBehind = false;
  // A moment outlasts a computer's next move, but gives way to a person's.
  if (!staysHere || !after || (isNews && !next.querySelector("[data-timer]"))) dimSpotlight();

  /** @param {number} elapsed How far into the suspense the screen comes. */
  function enter(elapsed) {
    reveal();
    if (hasCue) cue(current().dataset.cues);
    const game = gameOn(current());
    if (!game || !isAMoment) return;
    const rest = follows ? turnInOrder(game, elapsed) : 0;
    shineSpotlight(game, rest);
  }

  const beat = follows && after?.querySelector("template.beat");
  if (!(before && after && beat instanceof HTMLTemplateElement)) {
    enter(0);
    return () => {};
  }
  dimSpotlight();
  const callOff = hold(before, after, beat, enter);
  return () => {
    isBehind = true;
    callOff();
  };
}
