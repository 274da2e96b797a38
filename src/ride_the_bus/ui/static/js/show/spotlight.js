// Shows a big event, such as a crash, over the whole screen. The buttons stay on top and usable.
import { current } from "../page.js";
import { cue } from "./sound.js";

// In milliseconds: the time to see the card that caused the event, and the time to show the event.
const GLANCE = 650;
const SHINE = 2300;
const CONFETTI = 36;
const CELEBRATED = ["escaped", "finished", "jackpot"];

/** @type {HTMLElement | undefined} */
let shining;
let spotlightTimer = 0;

export function dimSpotlight() {
  clearTimeout(spotlightTimer);
  removeSpotlight();
}

function removeSpotlight() {
  shining?.remove();
  shining = undefined;
  document.body.classList.remove("spotlit");
}

/** @param {Element} game @param {number} delay Until the last card has turned. */
export function shineSpotlight(game, delay) {
  const still = game.querySelector(".spotlight");
  if (!still) return;
  dimSpotlight();
  spotlightTimer = setTimeout(() => {
    // It is put outside the screen, so that it stays when the screen is replaced.
    shining = document.body.appendChild(/** @type {HTMLElement} */ (still.cloneNode(true)));
    shining.setAttribute("aria-hidden", "true");
    document.body.classList.add("spotlit");
    makeRoomForButtons();
    if (CELEBRATED.includes(shining.dataset.kind ?? "")) shining.append(confetti());
    cue(shining.dataset.kind);
    spotlightTimer = setTimeout(dimSpotlight, SHINE);
  }, delay + GLANCE);
}

/** The styles draw the spotlight smaller when the player has something to press. */
function makeRoomForButtons() {
  const offers = (/** @type {string} */ buttons) =>
    Boolean(current().querySelector(`.controls :is(${buttons})`));
  shining?.classList.toggle("over-a-button", offers(".button"));
  shining?.classList.toggle("over-a-choice", offers("button.call, button.seat, .back-seat"));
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

document.addEventListener("screenshown", makeRoomForButtons);
for (const input of ["pointerdown", "keydown"]) addEventListener(input, removeSpotlight);
