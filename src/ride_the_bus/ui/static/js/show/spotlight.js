// Gives a moment the whole screen. It takes no taps, and the buttons stay above it.
import { cue } from "./sound.js";

// Milliseconds. The card that brought it about is seen first.
const GLANCE = 650;
const SHINE = 2300;
const CONFETTI = 36;

/** @type {HTMLElement | undefined} */
let shining;
let spotlightTimer = 0;

export function dimSpotlight() {
  clearTimeout(spotlightTimer);
  shining?.remove();
}

/** @param {Element} game @param {number} delay Until the last card has turned. */
export function shineSpotlight(game, delay) {
  const still = game.querySelector(".spotlight");
  if (!still) return;
  dimSpotlight();
  spotlightTimer = setTimeout(() => {
    // Outside the screen, it outlasts a computer's next move.
    shining = document.body.appendChild(/** @type {HTMLElement} */ (still.cloneNode(true)));
    shining.setAttribute("aria-hidden", "true");
    shining.append(confetti());
    cue(shining.dataset.kind);
    spotlightTimer = setTimeout(dimSpotlight, SHINE);
  }, delay + GLANCE);
}

function confetti() {
  const shower = Object.assign(document.createElement("span"), { className: "shower" });
  for (let count = 0; count < CONFETTI; count++) {
    const { style } = shower.appendChild(document.createElement("i"));
    for (const name of ["--across", "--down", "--spin"])
      style.setProperty(name, `${Math.random()}`);
  }
  return shower;
}

for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => shining?.remove());
