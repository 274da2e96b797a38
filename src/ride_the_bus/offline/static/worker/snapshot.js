// Python's memory as it is once the game is imported. Starting from it takes a third of the time.
// It is made here and not at export, where it would double the download.

/** @typedef {import("../protocol.js").Setup} Setup */

/** @param {Setup} setup */
const addressOf = ({ home, build }) => `${home}${build.assets}snapshot`;

/** Any of these may fail: the only loss is speed. @template T @param {Setup} setup @param {(cache: Cache) => Promise<T>} use */
async function withCache({ name }, use) {
  try {
    return await use(await caches.open(name));
  } catch {
    return undefined;
  }
}

/** @param {Setup} setup */
export const readSnapshot = (setup) => withCache(setup, async (cache) => (await cache.match(addressOf(setup)))?.arrayBuffer());

/** @param {Setup} setup @param {BodyInit} memory */
export const keepSnapshot = (setup, memory) => withCache(setup, (cache) => cache.put(addressOf(setup), new Response(memory)));
