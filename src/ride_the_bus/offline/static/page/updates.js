// After an update, a tab that is still on the old build may not be able to read what the new one
// has saved. So it reloads before it asks Python for anything.
import { build, name } from "./build.js";

const KEY = `${name} newest build`;

/** Until this page has had its say, the stored build is only that of an earlier visit. */
let hasMarked = false;

/** To be called once Python runs, as a build that cannot start must not disturb other tabs. */
export function markAsNewest() {
  try {
    localStorage.setItem(KEY, build.assets);
    hasMarked = true;
  } catch {
    // A browser that stores nothing shares nothing between tabs.
  }
}

/** Never settles if the page reloads. */
export async function reloadIfOutdated() {
  const newest = hasMarked && localStorage.getItem(KEY);
  if (newest && newest !== build.assets) await new Promise(() => location.reload());
}

document.addEventListener("visibilitychange", () => document.hidden || reloadIfOutdated());
