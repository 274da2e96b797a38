// Decides how a new screen enters: after suspense or at once, with which sound and which spotlight.
import { current, gameOn } from "../page.js";
import { cue } from "./sound.js";
import { dimSpotlight, shineSpotlight } from "./spotlight.js";
import { hold, turnInOrder } from "./suspense.js";

/** Whether a screen was overtaken before it was shown. The next one then skips its suspense. */
let isBehind = false;

/**
 * @param {HTMLElement} next
 * @param {boolean} isLive Whether it shows something that has only just happened.
 * @param {() => void} reveal Puts it in place.
 * @returns {() => void} Calls it off, for a newer screen.
 */
export function stage(next, isLive, reveal) {
  const shown = current();
  const { live, cues, moment } = shown.dataset;
  const [before, after] = [gameOn(shown), gameOn(next)];
  // Going to another page, or coming back from one, is no news.
  const staysHere = live === next.dataset.live;
  const hasCue = staysHere && (moment !== next.dataset.moment || cues !== next.dataset.cues);
  const isWatched = isLive && staysHere && !document.hidden;
  const isNews = isWatched && before?.dataset.step !== after?.dataset.step;
  const mayHaveSpotlight = isNews || (isWatched && !before?.querySelector(".spotlight"));
  const isNextStep = isNews && !isBehind && before?.dataset.step === after?.dataset.after;
  isBehind = false;
  // A spotlight stays up during a computer's next move, but not when a person has to choose.
  if (!staysHere || !after || (isNews && !next.querySelector("[data-timer]"))) dimSpotlight();

  /** @param {number} elapsed The milliseconds of suspense that have already passed. */
  function enter(elapsed) {
    reveal();
    if (hasCue) cue(current().dataset.cues);
    const game = gameOn(current());
    if (!game || !mayHaveSpotlight) return;
    const rest = isNextStep ? turnInOrder(game, elapsed) : 0;
    shineSpotlight(game, rest);
  }

  const beat = isNextStep && after?.querySelector("template.beat");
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
