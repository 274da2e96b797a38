// The wake lock and sharing. Either may be missing or refuse: play goes on.
import { current, inFront, wants } from "./page.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let staysAwake = false;

/** @template T @param {() => T | Promise<T>} extra @returns {Promise<T | undefined>} */
async function attempt(extra) {
  try {
    return await extra();
  } catch {
    return undefined;
  }
}

/** @param {boolean} isPlaying */
export function keepAwake(isPlaying) {
  staysAwake = isPlaying;
  if (isPlaying && wants("awake") && !document.hidden) {
    lock ??= attempt(() => navigator.wakeLock.request("screen"));
  } else {
    lock?.then((held) => attempt(() => held?.release()));
    lock = undefined;
  }
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(staysAwake));

// WebKit refuses the lock until the page is tapped, and any browser may take it back to save
// power. So each tap asks again, unless the lock is held.
addEventListener("click", async () => {
  const asked = lock;
  const held = await asked;
  if (lock === asked && (!held || held.released)) lock = undefined;
  keepAwake(staysAwake);
});

/** Why this browser cannot offer an extra, by the name of a note in Settings. @param {string} [extra] */
function obstacleTo(extra) {
  if (extra === "vibration" && !navigator.vibrate) return "browser";
  if (extra === "awake" && !navigator.wakeLock) return isSecureContext ? "browser" : "https";
}

/** A switch that could do nothing gives way to the reason. It keeps its value. */
export function offerExtras() {
  for (const row of inFront(current(), "[data-extra]")) {
    const obstacle = obstacleTo(row.dataset.extra);
    row.querySelector("input")?.toggleAttribute("hidden", Boolean(obstacle));
    if (!obstacle) continue;
    row.querySelector(`[data-obstacle=${obstacle}]`)?.removeAttribute("hidden");
    row.setAttribute("for", ""); // A tap on the label must not flip the hidden switch.
  }
}

/** Share, or else copy, or else show the text. @param {HTMLElement} button */
export async function share(button) {
  const dialog = document.getElementById(button.dataset.share ?? "");
  const field = dialog?.querySelector("textarea");
  if (!(dialog instanceof HTMLDialogElement) || !field) return;
  const text = (field.value = field.hasAttribute("data-link")
    ? field.defaultValue.replace(/.+$/, (lastLine) => new URL(lastLine, location.href).href)
    : field.defaultValue);
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = button.dataset.copied ?? "";
  } catch {
    dialog.showModal();
    field.select();
  }
}
