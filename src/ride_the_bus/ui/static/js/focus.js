// Where the focus and the scrolling go when one screen replaces another.
import { current, inFront, isDrawer } from "./page.js";

// What may get the focus on a new screen. Skip, Stop and the back seat's buttons may not, because
// pressing Enter twice must do no harm.
const HARMLESS = ".controls :is(button.call, button.seat, .primary)";

/** The control pressed last. Safari does not focus what is tapped. */
let pressed = "";
/** Where the open drawer came from. @type {{live?: string, control: string, top: number} | undefined} */
let opener;

/** Identifies a control, so that it can be found again on a later screen. @param {Element} control */
const nameOf = (control) =>
  [
    control.closest("[id]")?.id,
    ...["href", "name", "value"].map(control.getAttribute, control),
  ].join();

addEventListener("click", ({ target, isTrusted }) => {
  // A shortcut clicks for whatever has the focus.
  const control = (isTrusted ? /** @type {Element} */ (target) : document.activeElement)?.closest(
    "a, button",
  );
  pressed = control ? nameOf(control) : "";
});

/**
 * Call this while `shown` is still in the page.
 * @param {HTMLElement} shown @param {HTMLElement} next @param {boolean} isSamePage
 * @returns {() => void} Moves the focus. Call it once `next` is shown.
 */
export function placeFocus(shown, next, isSamePage) {
  const wasOnMenu = isSamePage && document.activeElement?.id === "menu-link";
  const origin = !isDrawer(next) && opener?.live === next.dataset.live ? opener : undefined;
  if (origin || next.dataset.moment === "home") opener = undefined;
  if (isDrawer(next) && !isDrawer(shown))
    opener = { live: shown.dataset.live, control: pressed, top: scrollY };

  return () => {
    const find = (/** @type {string} */ selector) => inFront(current(), selector);
    if (!isSamePage) scrollTo(0, origin?.top ?? 0);
    focusOn([
      ...(origin ? find("a, button").filter((it) => nameOf(it) === origin.control) : []),
      ...find(wasOnMenu ? "#menu-link" : HARMLESS),
      ...find("h1"),
    ]);
  };
}

/** Focus the first of these that can take the focus. @param {HTMLElement[]} choices */
export function focusOn(choices) {
  for (const choice of choices) {
    if (choice.matches("h1")) choice.tabIndex = -1;
    choice.focus({ preventScroll: true });
    if (document.activeElement === choice) return;
  }
}
