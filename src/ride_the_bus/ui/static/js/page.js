// Finds things on the page.

export const app = /** @type {HTMLElement} */ (document.getElementById("app"));

export const current = () => /** @type {HTMLElement} */ (app.firstElementChild);

/** Whether a setting, such as "sound", is switched on. @param {string} extra */
export const wants = (extra) => current().dataset.extras?.split(" ").includes(extra);

/** @param {Element} screen */
export const isDrawer = (screen) => Boolean(screen.querySelector(".behind"));

/** The game on a screen, unless a drawer is open over it. @param {Element} screen */
export const gameOn = (screen) =>
  /** @type {HTMLElement | null} */ (screen.querySelector(":not(.behind) > .game"));

/** The elements that match, leaving out those behind an open drawer. @param {Element} screen @param {string} selector */
export const inFront = (screen, selector) =>
  /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(selector)]).filter(
    (element) => !element.closest(".behind"),
  );
