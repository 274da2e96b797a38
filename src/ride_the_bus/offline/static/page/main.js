// The game as a static site hosts it: screens come from Python in a worker.
import { refresh, start } from "../js/app.js";
import { current } from "../js/page.js";
import { parse } from "../js/screen.js";
import { name } from "./build.js";
import { keepForOffline } from "./cache.js";
import { hush, isTelling, tell } from "./notices.js";
import { forgetScreens, keepScreen } from "./paint.js";
import { ask, startPython } from "./python.js";
import { markAsNewest, reloadIfOutdated } from "./updates.js";

const HOME = "?/";
const otherTabs = new BroadcastChannel(name);
const running = startPython();

let hasWarned = false;

/** @param {string} url @param {URLSearchParams} [form] @returns {Promise<{html: string, url: string}>} */
async function request(url, form) {
  await reloadIfOutdated();
  const reply = await ask(url, form);
  if (reply.filename) {
    download(reply);
    return request(HOME);
  }
  takeNote(reply);
  return { html: reply.body, url: reply.address || "./" };
}

/** @param {import("../protocol.js").Reply} reply */
function takeNote(reply) {
  if (reply.notice) warn(reply.notice);
  else if (reply.saved) hush();
  if (reply.saved) {
    forgetScreens();
    otherTabs.postMessage("saved");
    // The next visit opens with the first screen, which may now have more to offer.
    setTimeout(async () => keepScreen(HOME, (await ask(HOME)).body));
  }
  if (reply.status === 200 && !reply.filename) keepScreen(reply.address, reply.body);
}

/** @type {import("../js/app.js").Watch} */
function watch(path, onScreen) {
  const stopped = new AbortController();
  async function catchUp() {
    await running;
    const { html } = await request(`?${path}`);
    if (!stopped.signal.aborted) onScreen(html);
  }
  otherTabs.addEventListener("message", catchUp, { signal: stopped.signal });
  // A tab that was asleep has heard nothing.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(), {
    signal: stopped.signal,
  });
  return () => stopped.abort();
}

/** Play goes on without storage, so that is said only once. @param {string} notice */
function warn(notice) {
  if (notice === "outdated") tell(notice, "failure");
  else if (notice !== "no-storage" || !hasWarned) tell(notice, "passing");
  hasWarned = true;
}

/** @param {import("../protocol.js").Reply} reply */
function download({ body, mediaType, filename }) {
  const href = URL.createObjectURL(new Blob([body], { type: mediaType }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[download]:not([href^='blob:'])");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  ask(link.href).then(download);
});

// The show reads a file through here, as there is no server to fetch it from.
document.addEventListener("filewanted", (event) => {
  const wanted = /** @type {CustomEvent} */ (event).detail;
  wanted.text = ask(wanted.href).then((reply) => reply.body);
});

start({ request, watch });
await running;
markAsNewest();

// What was painted early stays if it is right, and with it whatever has been picked or typed.
const painted = current();
const truth = await ask(location.href);
takeNote(truth);
if (truth.filename || !parse(truth.body).isEqualNode(painted)) await refresh();
document.documentElement.dataset.python = "running";

const outcome = await keepForOffline().then(
  (isNew) => (isNew || !current().dataset.live ? "ready" : ""),
  () => "online-only",
);
if (outcome && !isTelling()) tell(outcome, "passing");
