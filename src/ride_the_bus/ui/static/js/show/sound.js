// What each cue sounds and feels like. Either may be missing or refuse: play goes on.
import { wants } from "../page.js";
import {
  bell,
  crash,
  doors,
  engine,
  fanfare,
  noise,
  tone,
  tune,
  wakeAudio,
} from "./instruments.js";

const KNOCKS = [120, 60, 120];

/**
 * By a screen's cue or a spotlight's kind: its sound, and its vibration.
 * @type {Record<string, [() => unknown, number[]?]>}
 */
const CUES = {
  flick: [() => noise(2600, 0, 0.07, 0.3)],
  right: [() => (tune(660, 880), engine(0.1)), [15]],
  wrong: [() => tune(220, 165), [70, 40, 70]],
  lit: [() => tune(784), [15]],
  turn: [bell, KNOCKS],
  nudge: [() => tune(988, 988, 988), [200, 80, 200, 80, 200]],
  end: [() => tune(523, 659, 784, 1047), [30]],
  fanfare: [fanfare, KNOCKS],
  rides: [() => (engine(), doors(0.9)), KNOCKS],
  crash: [crash, [250]],
  caught: [() => tone(311, 0, 0.9, { type: "sawtooth", glideTo: 185 }), [250]],
  lead: [() => (engine(), tune(523, 659, 784))],
  "last-round": [bell, KNOCKS],
  jackpot: [() => (bell(), fanfare(0.3)), KNOCKS],
  escaped: [() => (doors(), fanfare(0.4)), KNOCKS],
  "let-off": [() => (bell(), doors(0.5))],
  finished: [fanfare, KNOCKS],
};

/** The table view's own switch. It lasts as long as the page, as does the right to make sound. */
let isLoudspeaker = false;

const isWanted = () =>
  (document.querySelector("[data-sound]") ? isLoudspeaker : wants("sound")) && !document.hidden;

/** Sounds that are scheduled while audio is suspended would all play at once at the next tap. */
const isAudible = () => isWanted() && ifItWorks(wakeAudio)?.state === "running";

/** @template T @param {() => T} extra */
function ifItWorks(extra) {
  try {
    return extra();
  } catch {
    return undefined;
  }
}

/** @param {string} [name] */
export function cue(name = "") {
  const [sound, buzz] = CUES[name] ?? [];
  if (buzz && wants("vibration") && navigator.userActivation?.hasBeenActive !== false)
    ifItWorks(() => navigator.vibrate(buzz));
  if (sound && isAudible()) ifItWorks(sound);
}

/** @param {number} seconds @returns {() => void} Cuts it short. */
export function drumRoll(seconds) {
  const count = isAudible() ? Math.floor(seconds * 20) : 0;
  const taps = ifItWorks(() =>
    Array.from({ length: count }, (_, tap) =>
      noise(1400, tap / 20, 0.09, 0.1 + (0.4 * tap) / count),
    ),
  );
  return () => taps?.forEach((tap) => tap.stop());
}

function offerSound() {
  for (const button of document.querySelectorAll("[data-sound]")) {
    button.removeAttribute("hidden");
    button.setAttribute("aria-pressed", String(isLoudspeaker));
  }
}

document.addEventListener("screenshown", offerSound);
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-sound]")) {
    isLoudspeaker = !isLoudspeaker;
    offerSound();
    if (isLoudspeaker) ifItWorks(bell); // It rings as soon as this tap has woken the audio.
  }
  if (isWanted()) ifItWorks(wakeAudio);
});
