// Puts a new screen in place, and tells screen readers what changed.
import { restartAnimations } from "./animations.js";
import { placeFocus } from "./focus.js";
import { app, current, gameOn, inFront } from "./page.js";
import { patch } from "./patch.js";
import { stopTurning } from "./show/suspense.js";
import { discard, dropUnfinished, formInUse, keepUnfinished } from "./typing.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** When the screen was last replaced by a new question or page, as opposed to updated in place. */
export let changedAt = -Infinity;

/** Throws on anything but a screen, such as a proxy's error page. @param {string} html */
export function parse(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  const screen = holder.firstElementChild;
  if (screen instanceof HTMLElement && screen.id === "screen") return screen;
  throw new TypeError("not a screen");
}

/** @param {HTMLElement} screen */
export function show(screen) {
  const { moment, title = "", live } = screen.dataset;
  const shown = current();
  const isSamePage = Boolean(live) && live === shown.dataset.live;
  const isNew = moment !== shown.dataset.moment || !(moment || isSamePage);
  const keepsItsLook = screen.className === shown.className && isSamePage;
  if (document.documentElement.lang !== screen.lang) document.documentElement.lang = screen.lang;
  if (document.title !== title) document.title = title;
  if (isNew) moveOn(shown, screen, isSamePage);
  else announcingChanges(() => patch(shown, screen));
  if (!keepsItsLook) tintTheBrowser();
}

/**
 * Show a new question or a new page.
 * @param {HTMLElement} shown @param {HTMLElement} screen @param {boolean} isSamePage
 */
function moveOn(shown, screen, isSamePage) {
  const form = isSamePage ? formInUse() : undefined;
  const focus = placeFocus(shown, screen, isSamePage);
  stopTurning(shown);
  if (form && shown.contains(form)) {
    keepUnfinished(shown, form);
    app.prepend(screen);
  } else if (isSamePage && gameOn(shown) && gameOn(screen)) {
    patchGame(shown, screen);
  } else {
    discard(shown);
    app.prepend(screen);
  }
  if (!isSamePage) dropUnfinished();
  app.classList.remove("turning");
  app.classList.add("moved");
  announce(newsItems());
  changedAt = performance.now();
  // Both of these make the browser lay the page out, so they wait for our callers' changes too.
  queueMicrotask(() => {
    restartAnimations();
    if (!form) focus();
  });
}

/**
 * Most of a game's screen stays the same from one move to the next. Keeping those elements spares
 * the browser from styling, laying out and painting them again.
 * @param {HTMLElement} shown @param {HTMLElement} screen
 */
function patchGame(shown, screen) {
  // These hold state of their own, such as a ticked box, which must not reach the next question.
  for (const element of shown.querySelectorAll("form, details, [data-seconds]")) discard(element);
  patch(shown, screen);
}

const newsItems = () => [
  ...inFront(current(), "[data-announce=first]"),
  ...inFront(current(), "[data-announce='']"),
];

addEventListener("click", ({ target }) => {
  const text = target instanceof HTMLElement && target.dataset.say;
  if (text) announce([{ textContent: text }]);
});

/** @param {{textContent: string | null}[]} news */
function announce(news) {
  const line = (/** @type {{textContent: string | null}} */ { textContent }) =>
    Object.assign(document.createElement("p"), { textContent });
  announcer.replaceChildren(...news.map(line));
}

/** @param {() => void} change */
function announcingChanges(change) {
  const before = new Map(newsItems().map((item) => [item, item.textContent]));
  change();
  const news = newsItems().filter((item) => before.get(item) !== item.textContent);
  if (news.length) announce(news);
}

function tintTheBrowser() {
  const colour = getComputedStyle(document.documentElement).backgroundColor;
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
}
