// Opens the hint that a screen names, once for each browser. It waits until the player does.

/** Milliseconds. A verdict is read first, and a hint that was only glimpsed comes again. */
const [HESITATION, AFTER_A_VERDICT, GLIMPSE, READING] = [700, 3500, 1200, 9000];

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

// The panel under it is needed for what the tap brings.
document.addEventListener("submit", closeHint);
