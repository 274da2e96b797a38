// The site's cache, for what is worth keeping but can be done without.

/**
 * Gives nothing if the cache is missing, forbidden or full. The page says so, when it tries too.
 * @template T @param {import("../protocol.js").Setup} setup @param {(cache: Cache) => Promise<T>} use
 */
export async function withCache({ name }, use) {
  try {
    return await use(await caches.open(name));
  } catch {
    return undefined;
  }
}
