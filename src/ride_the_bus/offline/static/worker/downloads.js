// Stands in for `fetch`, as Pyodide reports neither the progress nor the failure of its downloads.

/** Its message is the name of a notice. */
export class Failure extends Error {}

/** @param {import("../protocol.js").Setup} setup @param {(share: number) => void} onProgress */
export function watchDownloads(setup, onProgress) {
  const plainFetch = fetch.bind(self);
  /** @type {Map<string, Response>} */
  const downloads = new Map();
  let expected = 0;
  let received = 0;

  /** @type {(error: unknown) => void} */
  let fail = () => {};
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) => {
    fail = (error) => reject(error instanceof Failure ? error : new Failure("no-download"));
  });

  /** @param {Response} response */
  async function count({ body }) {
    const reader = body?.getReader();
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      received += chunk.length;
      onProgress(received / expected);
    }
  }

  /** @param {string} url */
  async function download(url) {
    const kept = await withCache(setup, (cache) => cache.match(url, { ignoreVary: true }));
    if (kept) return kept;
    expected += setup.build.sizes[url.slice(setup.home.length)];
    const response = await plainFetch(url);
    if (!response.ok) throw new Failure("no-download");
    const isMistyped =
      url.endsWith(".wasm") && response.headers.get("content-type") !== "application/wasm";
    if (isMistyped) throw new Failure("wrong-type");
    downloads.set(url, response.clone());
    count(response.clone()).catch(fail);
    return response;
  }

  self.fetch = (url) => {
    const response = download(String(url)).then(String(url).endsWith(".bin") ? gunzip : undefined);
    response.catch(fail);
    return response;
  };

  /** For when the downloads have proved to work: a bad file in the cache would stay there. */
  const keep = () =>
    withCache(setup, (cache) => Promise.all([...downloads].map((file) => cache.put(...file))));

  return { failed, keep };
}

/** @param {Response} response */
async function gunzip({ body }) {
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return new Response(await unpacked.arrayBuffer());
}

/**
 * Gives nothing if the cache is missing, forbidden or full. The game can start without it, and
 * the page reports the problem when it tries the cache too.
 * @template T @param {import("../protocol.js").Setup} setup @param {(cache: Cache) => Promise<T>} use
 */
async function withCache({ name }, use) {
  try {
    return await use(await caches.open(name));
  } catch {
    return undefined;
  }
}
