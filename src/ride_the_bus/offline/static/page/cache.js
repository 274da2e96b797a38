// Keeps this build for playing offline. The service worker only reads what is put here.
import { build, home, name } from "./build.js";

const FILES = Object.keys(build.sizes).map((file) => new URL(file, home).href);

/** Throws if this browser cannot. @returns {Promise<boolean>} Whether the build was new to it. */
export async function keepForOffline() {
  const cache = await caches.open(name);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(FILES.filter((file) => !kept.includes(file)));
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  if (await isThisBuild(await cache.match(home))) return false;

  // The page is swapped last: until then, the build before this one still starts.
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await isThisBuild(page.clone()))) throw new Error("the host has moved on to another build");
  await cache.put(home, page);
  await Promise.all(kept.filter(isOutdated).map((file) => cache.delete(file)));
  return true;
}

/** @param {string} file */
const isOutdated = (file) =>
  file !== home && ![build.assets, build.runtime].some((folder) => file.startsWith(home + folder));

/** @param {Response | undefined} page */
const isThisBuild = async (page) => (await page?.text())?.includes(build.assets);
