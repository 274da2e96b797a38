// Puts a new screen in place, keeps the focus, and tells screen readers what changed.

export const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** When the screen last moved on to a new moment. */
export let changedAt = -Infinity;

export const current = () => /** @type {HTMLElement} */ (app.firstElementChild);

/** @param {string} extra */
export const wants = (extra) => current().dataset.extras?.split(" ").includes(extra);

/** Throws on anything that is not a screen, such as a proxy's error page. @param {string} html */
export function parse(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  const screen = holder.firstElementChild;
  if (screen instanceof HTMLElement && screen.id === "screen") return screen;
  throw new TypeError("not a screen");
}

/** @param {HTMLElement} screen @returns {boolean} Whether it is a new moment. */
export function show(screen) {
  const { moment, title = "", live } = screen.dataset;
  const shown = current();
  const isSamePage = Boolean(live) && live === shown.dataset.live;
  const isNew = !moment || moment !== shown.dataset.moment;
  const keepsItsLook = screen.className === shown.className && isSamePage;
  const wasOnMenu = isSamePage && document.activeElement?.id === "menu-link";
  if (document.documentElement.lang !== screen.lang) document.documentElement.lang = screen.lang;
  if (document.title !== title) document.title = title;
  if (isNew) {
    // Every change comes before the focus, which lays the page out: once is enough.
    app.replaceChildren(screen);
    app.classList.remove("turning");
    app.classList.add("moved");
    announce(screen);
    changedAt = performance.now();
    if (!isSamePage) scrollTo(0, 0);
    focusOn(screen, wasOnMenu);
  } else {
    patch(shown, screen);
  }
  if (!keepsItsLook) tintTheBrowser();
  return isNew;
}

/** What matches outside the drawer's backdrop. @param {Element} screen @param {string} selector */
export const inFront = (screen, selector) =>
  /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(`:not(.behind) > main ${selector}`)]);

/** @param {HTMLElement} screen */
function announce(screen) {
  const news = [
    ...inFront(screen, "[data-announce=first]"),
    ...inFront(screen, "[data-announce='']"),
  ];
  const line = (/** @type {Element} */ { textContent }) =>
    Object.assign(document.createElement("p"), { textContent });
  announcer.replaceChildren(...news.map(line));
}

/** @param {HTMLElement} screen @param {boolean} wasOnMenu */
function focusOn(screen, wasOnMenu) {
  // Never a hunch, Skip or Stop: a key that is pressed again must do no harm.
  const harmless = ".controls :is(button.call, button.seat, .primary)";
  const [control] = inFront(screen, wasOnMenu ? "#menu-link" : harmless);
  const target = control ?? inFront(screen, "h1")[0];
  if (target && !control) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
}

function tintTheBrowser() {
  const colour = getComputedStyle(document.documentElement).backgroundColor;
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
}

/**
 * Make `old` look like `next` in place, which keeps focus, scrolling and half-typed names.
 * @param {Element} old @param {Element} next
 */
function patch(old, next) {
  for (const { name } of [...old.attributes]) {
    if (!next.hasAttribute(name) && name !== "open" && name !== "tabindex")
      old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const unmatched = [...old.childNodes];
  const children = [...next.childNodes].map((child) => {
    const at = unmatched.findIndex((candidate) => kind(candidate) === kind(child));
    if (at < 0) return child;
    const [kept] = unmatched.splice(at, 1);
    if (kept instanceof Element) patch(kept, /** @type {Element} */ (child));
    else if (kept.nodeValue !== child.nodeValue) kept.nodeValue = child.nodeValue;
    return kept;
  });
  for (const gone of unmatched) gone.remove();
  // Moving an element drops its focus, so text gives way and elements stay where they can.
  children.forEach((child, at) => {
    while (old.childNodes[at] instanceof Text && old.childNodes[at] !== child)
      old.childNodes[at].remove();
    if (old.childNodes[at] !== child) old.insertBefore(child, old.childNodes[at] ?? null);
  });
}

/** @param {Node} node */
const kind = (node) =>
  node instanceof Element
    ? `${node.nodeName}#${node.id}.${node.id ? "" : node.classList[0]}`
    : node.nodeName;
