// Keeps the address bar and the history in step with the screen.
import { current, isDrawer } from "./page.js";

const BETWEEN_RELOADS = 30_000;

const here = () => location.href.split("#")[0];

/** The address that the screen belongs to. */
let shown = here();

/**
 * Call this before `next` is shown. A drawer, with all the pages that are opened from it, takes
 * only one entry in the history. So Back closes the drawer, and closing it removes the entry.
 * @param {string} url @param {HTMLElement} next
 */
export function setAddress(url, next) {
  const address = new URL(url, location.href).href;
  const [page] = address.split("#");
  if (page === shown) return;
  const { moment } = next.dataset;
  if (page === history.state?.opener) history.back();
  else if (isDrawer(current()) || (moment && moment === current().dataset.moment))
    history.replaceState(history.state, "", address);
  else history.pushState(isDrawer(next) ? { opener: shown } : null, "", address);
  shown = page;
}

/**
 * Listen for Back and Forward, within this page or through the browser's back-forward cache.
 * @param {() => void} onLeave @param {() => void} onArrive
 */
export function listenForHistory(onLeave, onArrive) {
  function travel() {
    shown = here();
    onLeave();
    onArrive();
  }
  addEventListener("popstate", () => here() !== shown && travel());
  addEventListener("pagehide", ({ persisted }) => persisted && onLeave());
  addEventListener("pageshow", ({ persisted }) => persisted && travel());
}

/** Reload for a new build. During an upgrade, old and new servers may alternate, so not too often. */
export function reloadOnce() {
  if (here() !== shown || Date.now() < history.state?.reloadedAt + BETWEEN_RELOADS) return;
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}
