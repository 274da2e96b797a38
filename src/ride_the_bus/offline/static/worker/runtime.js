// Starts Pyodide with the export's own bytecode in place of its standard library.
import { Failure, watchDownloads } from "./downloads.js";

/** @typedef {import("../protocol.js").Setup} Setup */
/** @typedef {(request: import("../protocol.js").Request, saved: string) => import("../protocol.js").Reply} Bridge */

const BOOT = "ride_the_bus.offline.boot";
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** @param {Setup} setup @param {(share: number) => void} onProgress @returns {Promise<Bridge>} */
export async function loadBridge(setup, onProgress) {
  // It came with iOS 16.4, the oldest that Pyodide is tested on.
  if (!self.DecompressionStream) throw new Failure("too-old");
  requireWebAssembly();
  const downloads = watchDownloads(setup, onProgress);
  const pyodide = await Promise.race([startPython(setup), downloads.failed]);
  onProgress(1); // Importing the game takes a slow phone a while, so its watchdog starts afresh.
  const answer = pyodide.pyimport(BOOT).answer_json;
  await downloads.keep();
  return (request, saved) => JSON.parse(answer(JSON.stringify(request), saved));
}

function requireWebAssembly() {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw new Failure("no-wasm");
  }
}

/** @param {Setup} setup */
async function startPython(setup) {
  // Pyodide avoids a crash on iOS, and tells an iPad from a Mac by this, as soon as it is imported.
  Object.defineProperty(navigator, "maxTouchPoints", { value: setup.maxTouchPoints });
  const indexURL = setup.home + setup.build.runtime;
  /** @param {string} file */
  const load = (file) =>
    import(indexURL + file).catch(() => Promise.reject(new Failure("no-download")));
  // Pyodide imports the second file itself. Asking for it here is quicker, and names a failure.
  const [{ loadPyodide }] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  return loadPyodide({
    indexURL,
    stdLibURL: `${setup.home}${setup.build.assets}python.bin`,
    env: { PYTHONOPTIMIZE: "2" },
  });
}
