// `node answer.mjs RUNTIME ZIP`: answers the requests on standard input with an export's Python.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL] = process.argv.slice(2);
const requests = JSON.parse(readFileSync(0, "utf8"));
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ indexURL, stdLibURL });
const answer = pyodide.pyimport("ride_the_bus.offline.boot").answer_json;
console.log(
  JSON.stringify(
    requests.map(([request, saved]) => JSON.parse(answer(JSON.stringify(request), saved))),
  ),
);
