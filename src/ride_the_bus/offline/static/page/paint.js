// Shows a screen before Python runs: the one last seen here, a first screen, or one that waits.
// The page holds a copy, so it can import nothing. It runs again as a module, in case a host's
// own policy has blocked that copy.

const FOLDER = new URL(".", location.href).href;
const KEY = `ride-the-bus ${FOLDER}`;
const HOME = "?/";
const ELSEWHERE = "?/play";
/** While the cache holds this, the service worker answers the next visit with the kept build. */
const STEP_BACK = `${FOLDER}step-back`;
const { assets } = JSON.parse(document.getElementById("build")?.textContent ?? "");

/** The path and its first field, however a tracking app has rewritten them. @param {string} address */
function routeOf(address) {
  const [name, value] = [...new URLSearchParams(address)].find(([name]) => name[0] === "/") ?? [
    "/",
  ];
  return value ? `?${name}=${value}` : `?${name}`;
}

/** The first screen has a place of its own, as the installed app opens there. @param {string} address */
const placeFor = (address) => `${KEY} ${address === HOME ? "home" : "screen"}`;

/** Only a picture of the game, which the worker has already saved. @param {string} address @param {string} html */
export function keepScreen(address, html) {
  const kept = { assets, address: address || HOME, html };
  try {
    localStorage.setItem(placeFor(kept.address), JSON.stringify(kept));
  } catch {
    // The next visit then waits for Python.
  }
}

/** Something was saved, so the pictures may be wrong. That there were some is still known. */
export function forgetScreens() {
  for (const address of [HOME, ELSEWHERE]) keepScreen(address, "");
}

/** @param {string} address */
function keptScreen(address) {
  const kept = JSON.parse(localStorage.getItem(placeFor(address)) ?? "{}");
  if (kept.assets !== assets || kept.address !== address) return null;
  const holder = Object.assign(document.createElement("div"), { innerHTML: kept.html });
  return holder.querySelector("#screen");
}

/** A screen from the page, in the browser's language. @param {string} [route] Left out for the one that waits. */
function builtIn(route) {
  const choices = [...document.querySelectorAll("template")].filter(
    ({ dataset: { path } }) => route === (path && `?${path}`),
  );
  const wishes = navigator.languages.map((wish) => wish.toLowerCase().split("-")[0]);
  const chosen = [...wishes, "en"]
    .map((wish) => choices.find(({ lang }) => lang === wish))
    .find(Boolean);
  return chosen?.content.firstElementChild?.cloneNode(true);
}

/** A first screen from the page is right only for someone of whom nothing is remembered. */
function rightScreen() {
  try {
    const isNewHere = [HOME, ELSEWHERE].every(
      (address) => !localStorage.getItem(placeFor(address)),
    );
    return isNewHere ? builtIn(routeOf(location.search)) : keptScreen(location.search || HOME);
  } catch {
    return null;
  }
}

/** This build cannot start. Reload into the one that was kept whole, if there is one. */
export async function stepBack() {
  try {
    const cache = await caches.open(KEY);
    const kept = await (await cache.match(FOLDER))?.text();
    const hasTried = await cache.delete(STEP_BACK);
    if (!kept || kept.includes(assets) || hasTried) return;
    await cache.put(STEP_BACK, new Response());
    location.reload();
  } catch {
    // With no cache there is no other build.
  }
}

// If the scripts do not arrive, this is all that runs.
document.getElementById("main")?.addEventListener("error", () => {
  const words = JSON.parse(document.getElementById("words")?.textContent ?? "");
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  const [text, bar, retry] = /** @type {HTMLElement[]} */ ([...notice.children]);
  const spoken = words[document.documentElement.lang];
  text.textContent = spoken["no-download"];
  bar.hidden = true;
  Object.assign(retry, {
    textContent: spoken.retry,
    hidden: false,
    onclick: () => location.reload(),
  });
  Object.assign(notice, { className: "failure", hidden: false });
  stepBack();
});

// A host's own policy may have blocked the styles inside the page.
const style = document.querySelector("style");
if (style && !style.sheet) {
  const link = { rel: "stylesheet", href: `${assets}first.css` };
  style.after(Object.assign(document.createElement("link"), link));
}

const screen = rightScreen() ?? builtIn();
const shown = document.getElementById("screen");
if (screen instanceof HTMLElement && !screen.isEqualNode(shown)) {
  shown?.replaceWith(screen);
  document.documentElement.lang = screen.lang;
  document.title = screen.dataset.title ?? "";
}
