// Ignores accidental taps, and handles the keyboard's shortcuts.
import { current, inFront, wants } from "./page.js";
import { changedAt } from "./screen.js";
import { giveUpUnfinished } from "./typing.js";

const DOUBLE_TAP_MS = 300;
/** When the tap in progress began. A key or a screen reader clicks with no tap at all. */
let tappedAt = Infinity;

addEventListener("pointerdown", () => (tappedAt = performance.now()), true);
for (const end of ["click", "pointercancel", "keydown"]) {
  const forget = () => (tappedAt = Infinity);
  addEventListener(end, end === "click" ? () => setTimeout(forget) : forget, true);
}

// Ignore the second half of a double tap. It would hit whatever the first half has brought up.
let pressedAt = -Infinity;
addEventListener(
  "click",
  (event) => {
    const isOnAControl =
      event.target instanceof Element && event.target.closest("a, button, .call");
    if (!isOnAControl || tappedAt === Infinity) return;
    if (tappedAt < pressedAt + DOUBLE_TAP_MS) event.preventDefault();
    else pressedAt = tappedAt;
  },
  true,
);

/**
 * A second tap, or one that began before the screen changed, was meant for the screen before.
 * @param {HTMLFormElement} form @param {HTMLElement | null} button
 */
export function isMeantForOldScreen(form, button) {
  if (!form.hasAttribute("data-guarded") || button?.hidden) return false;
  return Math.min(tappedAt, performance.now()) < changedAt + DOUBLE_TAP_MS;
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    // These keys belong to an input method. In Safari, only the key code says so.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.repeat && key === "Enter") return event.preventDefault();
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || document.querySelector("dialog[open]")) return;
    if (key === "Escape" && giveUpUnfinished()) return;
    if (key === "Enter" && target.matches("[enterkeyhint=next], .home [type=radio]"))
      return onEnter(event, target);
    const takesKeys = target.matches("input:not([aria-keyshortcuts]), select, textarea");
    if (key !== "Escape" && (takesKeys || !wants("shortcuts"))) return;
    for (const control of inFront(current(), "[aria-keyshortcuts]")) {
      const keys = control.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ");
      if (keys?.includes(key.toLowerCase())) return control.click();
    }
  });
}

/** Enter goes on to the next name, or deals. @param {KeyboardEvent} event @param {Element} field */
function onEnter(event, field) {
  event.preventDefault();
  const names = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("[enterkeyhint=next]"),
  ]);
  const deal = /** @type {HTMLElement | null} */ (document.querySelector("[value=deal]"));
  if (!names.length) deal?.click();
  else (names[names.findIndex((name) => name === field) + 1] ?? deal)?.focus();
}
