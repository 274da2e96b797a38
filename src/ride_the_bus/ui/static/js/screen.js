// Puts a new screen in place, and tells screen readers what changed.
import { placeFocus } from "./focus.js";
import { app, current, inFront } from "./page.js";
import { patch } from "./patch.js";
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
  if (isNew) replace(shown, screen, isSamePage);
  else announcingChanges(() => patch(shown, screen));
  if (!keepsItsLook) tintTheBrowser();
}

/** @param {HTMLElement} shown @param {HTMLElement} screen @param {boolean} isSamePage */
function replace(shown, screen, isSamePage) {
  const form = isSamePage ? formInUse() : undefined;
  const focus = placeFocus(shown, screen, isSamePage);
  if (form && shown.contains(form)) keepUnfinished(shown, form);
  else discard(shown);
  app.prepend(screen);
  if (!isSamePage) dropUnfinished();
  app.classList.remove("turning");
  app.classList.add("moved");
  announce(newsItems());
  changedAt = performance.now();
  // Every change comes before the focus, which lays the page out: once is enough.
  if (!form) focus();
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
