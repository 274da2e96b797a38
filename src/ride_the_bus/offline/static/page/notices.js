// The one line in which the site speaks of itself. The sentences are those of notices.py.
import { words } from "./build.js";

const box = /** @type {HTMLElement} */ (document.getElementById("notice"));
const [text, bar, retry] = /** @type {[HTMLElement, HTMLProgressElement, HTMLElement]} */ ([
  ...box.children,
]);
const PASSING = 5000;

let timer = 0;

retry.addEventListener("click", () => location.reload());

/** @param {string} name @param {"progress" | "passing" | "failure"} kind */
export function tell(name, kind) {
  const spoken = words[document.documentElement.lang];
  clearTimeout(timer);
  box.hidden = false;
  box.className = kind;
  box.dataset.name = name;
  text.textContent = bar.ariaLabel = spoken[name];
  retry.textContent = spoken.retry;
  bar.hidden = kind !== "progress";
  retry.hidden = kind !== "failure";
  if (kind === "passing") timer = setTimeout(hush, PASSING);
}

export function hush() {
  box.hidden = true;
}

export const isTelling = () => !box.hidden;

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  bar.value = share;
}
