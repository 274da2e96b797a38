// Opens a screen's hint if the player hesitates. A browser shows each hint only once.

// All in milliseconds. A hint waits longer if there is a verdict to read first.
const HESITATION = 700;
const AFTER_A_VERDICT = 3500;
/** A hint that was open for less than this does not count as seen. */
const GLIMPSE = 1200;
const READING = 9000;

/** @type {HTMLDetailsElement | null} */
let hintOnScreen = null;
/** @type {number[]} */
let hintTimers = [];

/** A browser that keeps nothing gets no hints, rather than the same ones all evening. */
const isNewHint = (/** @type {Element} */ hint) => {
  try {
    return !localStorage.getItem(hint.id);
  } catch {
    return false;
  }
};

function closeHint() {
  hintTimers.splice(0).forEach(clearTimeout);
  if (hintOnScreen) hintOnScreen.open = false;
}

/** @param {HTMLDetailsElement} hint */
function openHint(hint) {
  if (document.hidden) return;
  hint.open = true;
  document.getElementById("announcer")?.append(hint.lastElementChild?.textContent ?? "");
  hintTimers.push(setTimeout(rememberHint, GLIMPSE, hint), setTimeout(closeHint, READING));
}

/** @param {Element} hint */
const rememberHint = (hint) => localStorage.setItem(hint.id, "seen");

document.addEventListener("screenshown", () => {
  const hint = document.querySelector(".hint");
  if (hint === hintOnScreen) return;
  closeHint();
  hintOnScreen = hint instanceof HTMLDetailsElement ? hint : null;
  if (!hintOnScreen || !isNewHint(hintOnScreen)) return;
  const hasNews = document.querySelector(".verdict:not(.plain, .sealed)");
  hintTimers = [setTimeout(openHint, hasNews ? AFTER_A_VERDICT : HESITATION, hintOnScreen)];
});

// The hint covers the place where the verdict will appear.
document.addEventListener("submit", closeHint);
