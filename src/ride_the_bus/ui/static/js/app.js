// Sends links and forms without reloading the page, and shows the screen that comes back.
// The game also works without scripts. They hold no rules and no text: Python draws every screen.
import { listenForHistory, reloadOnce, setAddress } from "./address.js";
import { runClocks } from "./clocks.js";
import { measureContainers } from "./containers.js";
import { newest, showWhenDue } from "./pending.js";
import { restoreDraft, settleDraft } from "./draft.js";
import { keepAwake, offerExtras, share } from "./extras.js";
import { isMeantForOldScreen, listenForKeys } from "./input.js";
import { readyKeypad } from "./keypad.js";
import { watchForMidnight } from "./midnight.js";
import { app, current } from "./page.js";
import { parse, show } from "./screen.js";
import "./show/index.js";
import {
  fieldInUse,
  fieldsOf,
  finishTyping,
  followChoices,
  hasUnsentText,
  takeAnswer,
} from "./typing.js";

/**
 * @callback Watch Receive each new screen of a page. Returns a function that stops this.
 * @param {string} path
 * @param {(html: string, isLive?: boolean) => void} onScreen `isLive` is false when catching up.
 * @param {(isUp: boolean) => void} onConnection
 * @returns {() => void}
 *
 * @typedef {object} Backend What draws the screens: a server, or Python in this browser.
 * @property {(url: string, form?: URLSearchParams) => Promise<{html: string, url: string}>} request
 * @property {Watch} watch
 */

const RETRY_MS = 1000;

/** @type {Backend} */
let backend;
/** The build that this page's styles and scripts belong to. */
let build = "";
/** @type {{path?: string, stop?: () => void}} */
let watching = {};
/** The number of the newest request. An older one is given up once a newer one is made. */
let latestRequest = 0;
let unanswered = 0;
/** Every request waits for the form before it, so that they arrive in the order of the taps. */
let lastForm = Promise.resolve();
/** Forms that await their answer, and must not be sent twice. @type {Set<HTMLFormElement>} */
const sending = new Set();

/** @param {Backend} chosen */
export function start(chosen) {
  backend = chosen;
  build = current().dataset.assets ?? "";
  document.documentElement.dataset.scripted = "";
  document.addEventListener("submit", onSubmit);
  document.addEventListener("click", onClick);
  document.addEventListener("change", ({ target }) =>
    save(/** @type {HTMLInputElement} */ (target)),
  );
  document.addEventListener("visibilitychange", () => document.hidden && save(fieldInUse()));
  listenForHistory(
    () => {
      save(fieldInUse());
      app.classList.add("stale");
    },
    () => visit(location.href),
  );
  listenForKeys();
  watchForMidnight(refresh);
  afterScreenChange();
}

/** Ask for this page again, unless the player is already asking for something. */
export const refresh = () => (unanswered ? lastForm : visit(location.href));

/** True after Back or Forward, until the screen for the new address has arrived. */
const isStale = () => app.classList.contains("stale");

/** @param {SubmitEvent} event */
function onSubmit(event) {
  event.preventDefault();
  submit(/** @type {HTMLFormElement} */ (event.target), event.submitter);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const sharer = target.closest("[data-share]");
  if (sharer instanceof HTMLElement) return void share(sharer);
  const link = target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented) return;
  if (link.matches("[data-close]")) {
    event.preventDefault();
    link.closest("dialog")?.close();
  } else if (
    link.origin === location.origin &&
    !link.matches("[download], [rel=external], [href^='#']")
  ) {
    event.preventDefault();
    visit(link.getAttribute("href") ?? "");
  }
}

/** A field inside `[data-updates]` is sent as soon as it changes. @param {HTMLInputElement} [field] */
function save(field) {
  const button = field?.closest("[data-updates]") && field.form?.querySelector("[data-update]");
  if (field?.form && button instanceof HTMLElement) submit(field.form, button);
}

/**
 * Send a form. An "update" is the automatic save of a changed field, which may safely be repeated.
 * @param {HTMLFormElement} form @param {HTMLElement | null} button
 */
function submit(form, button) {
  const isUpdate = button?.hasAttribute("data-update") ?? false;
  if (isStale() || isMeantForOldScreen(form, button) || (sending.has(form) && !isUpdate)) return;
  finishTyping(form);
  const action = form.getAttribute("action") ?? "";
  const atTheTap = fieldsOf(form, button);
  readyKeypad(form, atTheTap);
  if (form.method !== "post") {
    settleDraft(form, atTheTap);
    return void visit(`${action}?${atTheTap}`);
  }
  if (button?.hasAttribute("data-turns")) app.classList.add("turning");
  if (!isUpdate) sending.add(form);
  const { live } = current().dataset;
  lastForm = enqueue(async (request) => {
    if (isUpdate && !form.isConnected && live !== current().dataset.live) return;
    // An update reads its fields only now. Older values could undo the form that went before it.
    const fields = isUpdate ? fieldsOf(form, button) : atTheTap;
    let wasHeard = await exchange(request, action, fields);
    // An update only sets values, so it does no harm to send it again once the server is back.
    if (isUpdate && !wasHeard && request === latestRequest)
      wasHeard = await exchange(request, action, fields);
    if (!isUpdate) sending.delete(form);
    if (!wasHeard) return;
    takeAnswer(form, isUpdate ? undefined : fields);
    settleDraft(form, fields);
  });
}

/** @param {string} url */
const visit = (url) => enqueue((request) => exchange(request, url));

/**
 * Send a request once the last form has been answered.
 * @param {(request: number) => Promise<unknown>} send
 */
async function enqueue(send) {
  const request = ++latestRequest;
  unanswered++;
  await lastForm.then(() => send(request)).catch(reportError);
  if (--unanswered === 0) followChoices();
  afterScreenChange();
}

/**
 * Make a request, and show its answer. If a form's answer is lost, the form may still have arrived.
 * So it is not sent again. Instead, the page is asked for until the server answers.
 * @param {number} request @param {string} url @param {URLSearchParams} [fields]
 * @returns {Promise<boolean>} Whether the form was answered.
 */
async function exchange(request, url, fields) {
  while (fields || request === latestRequest) {
    const { revision } = newest().dataset;
    const answer = await ask(url, fields);
    showConnection(Boolean(answer));
    if (answer) {
      if (request !== latestRequest && (!fields || isStale())) return false;
      setAddress(answer.url, answer.screen);
      const wasOvertaken = revision !== newest().dataset.revision && isOlder(answer.screen);
      if (!wasOvertaken) present(answer.screen, Boolean(fields));
      app.classList.remove("stale");
      return Boolean(fields);
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    if (fields) [url, fields] = [location.href, undefined];
  }
  return false;
}

/** @param {string} url @param {URLSearchParams} [fields] */
const ask = (url, fields) =>
  backend
    .request(url, fields)
    .then((answer) => ({ screen: parse(answer.html), url: answer.url }))
    .catch(() => undefined);

/** @param {HTMLElement} screen */
function isOlder({ dataset: { live, revision } }) {
  const shown = newest().dataset;
  return live && live === shown.live && Number(revision) < Number(shown.revision);
}

/** @param {string} html */
function onPushed(html, isLive = false) {
  const screen = parse(html);
  const { live, revision, assets } = screen.dataset;
  const shown = newest().dataset;
  if (isOlder(screen) || (live && live !== shown.live)) {
    // This screen may just be late. But the room may also have been restored from a backup, or
    // the page may now belong at another address. Asking again is right in all three cases.
    refresh();
  } else if (revision !== shown.revision || assets !== shown.assets) {
    present(screen, isLive);
    if (!unanswered) followChoices();
  }
  afterScreenChange();
}

/** @param {HTMLElement} screen @param {boolean} isLive */
function present(screen, isLive) {
  let isImmediate = true;
  showWhenDue(screen, isLive, (due) => {
    show(due);
    // If the screen is shown at once, our caller does this.
    if (!isImmediate) afterScreenChange();
  });
  isImmediate = false;
}

/** Start what the screen now shown asks for: its clocks, its socket and the wake lock. */
function afterScreenChange() {
  const { live, assets, maySleep } = current().dataset;
  if (!unanswered) {
    app.classList.remove("turning");
    save(restoreDraft(current()));
  }
  runClocks(pressTimed);
  measureContainers();
  offerExtras();
  if (live !== watching.path) {
    watching.stop?.();
    watching = {
      path: live,
      stop: live ? backend.watch(live, onPushed, showConnection) : undefined,
    };
  }
  keepAwake(Boolean(live) && maySleep === undefined);
  document.dispatchEvent(new Event("screenshown"));
  const wouldLoseSomething = unanswered || hasUnsentText() || current().querySelector(".alert");
  if (assets !== build && !wouldLoseSomething) reloadOnce();
}

/** @param {HTMLButtonElement} button */
function pressTimed(button) {
  if (unanswered || newest() !== current() || !button.form) return false;
  submit(button.form, button);
  return true;
}

/** @param {boolean} isUp */
function showConnection(isUp) {
  app.classList.toggle("cut-off", !isUp);
}
