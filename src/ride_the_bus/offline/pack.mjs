// `node pack.mjs FOLDER` runs pack.py in the Pyodide there, whose library holds the game too.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
try {
  const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
  // Tracebacks keep their line numbers and lose their columns, which are a fifth of the bytecode.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONOPTIMIZE: "2" };
  const pyodide = await loadPyodide({ indexURL: folder, env });
  writeFileSync(
    `${folder}/python.zip`,
    pyodide.pyimport("ride_the_bus.offline.pack").pack().toJs(),
  );
} catch (error) {
  console.error(String(error).trim().split("\n").at(-1));
  process.exit(1);
}
