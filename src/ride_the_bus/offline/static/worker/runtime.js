// Starts Pyodide with the export's own bytecode in place of its standard library.
import { Failure, watchDownloads } from "./downloads.js";
import { keepSnapshot, readSnapshot } from "./snapshot.js";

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
  const pyodide = await Promise.race([startPython(setup, onProgress), downloads.failed]);
  await downloads.keep();
  const answer = pyodide.pyimport(BOOT).answer_json;
  return (request, saved) => JSON.parse(answer(JSON.stringify(request), saved));
}

function requireWebAssembly() {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw new Failure("no-wasm");
  }
}

/** @param {Setup} setup @param {(share: number) => void} onProgress */
async function startPython(setup, onProgress) {
  // Pyodide avoids a crash on iOS, and tells an iPad from a Mac by this, as soon as it is imported.
  Object.defineProperty(navigator, "maxTouchPoints", { value: setup.maxTouchPoints });
  const indexURL = setup.home + setup.build.runtime;
  /** @param {string} file */
  const load = (file) =>
    import(indexURL + file).catch(() => Promise.reject(new Failure("no-download")));
  const [{ loadPyodide }, glue, snapshot] = await Promise.all([
    load("pyodide.mjs"),
    load("pyodide.asm.mjs"),
    readSnapshot(setup),
  ]);
  const options = () => ({
    indexURL,
    createPyodideModule: glue.default,
    stdLibURL: `${setup.home}${setup.build.assets}python.bin`,
    env: { PYTHONOPTIMIZE: "2" },
  });
  const restored =
    snapshot && (await loadPyodide({ ...options(), _loadSnapshot: snapshot }).catch(console.warn));
  if (restored) return restored;

  const pyodide = await loadPyodide({ ...options(), _makeSnapshot: true });
  onProgress(1); // A sign of life, for a slow phone's watchdog.
  pyodide.runPython(`import ${BOOT}`);
  keepSnapshot(setup, pyodide.makeMemorySnapshot());
  return pyodide;
}
