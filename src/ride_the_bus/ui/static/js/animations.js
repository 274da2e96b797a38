// An element that stays from one move to the next does not play its CSS animation again by itself.
// So a second right call in a row would not make the player's face hop.
import { app } from "./page.js";

/** The CSS animations that have begun since the last move, finished or not. @type {Set<Animation>} */
const begun = new Set();

function noteAnimations() {
  for (const animation of app.getAnimations({ subtree: true }))
    if (animation instanceof CSSAnimation) begun.add(animation);
}

/** Call this once a new move is shown. It plays every animation that still applies from its start. */
export function restartAnimations() {
  const earlier = [...begun];
  begun.clear();
  noteAnimations(); // This also makes the browser cancel those that no longer apply.
  for (const animation of earlier.filter(({ playState }) => playState !== "idle")) {
    animation.currentTime = 0;
    begun.add(animation);
  }
}
