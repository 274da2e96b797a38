// Starts Python in a worker, tells how that is going, and passes requests to it.
import { build, home, name } from "./build.js";
import { hush, showProgress, tell } from "./notices.js";
import { stepBack } from "./paint.js";

/** @typedef {import("../protocol.js").Reply} Reply */

/** Pyodide hangs where it should fail, so silence for this long counts as failure. */
const WATCHDOG = 10_000;

/** @type {Map<number, (reply?: Reply) => void>} */
const waiting = new Map();
let asked = 0;
let watchdog = 0;
/** @type {"loading" | "queued" | "failed" | "running"} */
let state = "loading";
/** @type {Worker} */
let worker;

/** Settles once Python runs. Requests that are made earlier wait their turn. @returns {Promise<void>} */
export function startPython() {
  stillLoading();
  worker = new Worker(`${build.assets}worker/main.js`, { type: "module" });
  worker.postMessage({ setup: { build, home, name, maxTouchPoints: navigator.maxTouchPoints } });
  worker.onerror = () => fail("no-download");
  return new Promise((started) => {
    /** @param {MessageEvent<import("../protocol.js").FromWorker>} message */
    worker.onmessage = ({ data }) => {
      if ("id" in data) {
        waiting.get(data.id)?.(data.reply);
        waiting.delete(data.id);
      } else if ("progress" in data) {
        showProgress(data.progress);
        stillLoading();
      } else if ("failure" in data) {
        fail(data.failure);
      } else {
        state = "running";
        clearTimeout(watchdog);
        hush();
        started();
      }
    };
  });
}

/** @param {string} url @param {URLSearchParams} [form] @returns {Promise<Reply>} */
export function ask(url, form) {
  const { search } = new URL(url, location.href);
  const { assets, roomsUrl } = build;
  const request = {
    address: search,
    form: form?.toString(),
    languages: navigator.languages.join(),
    assets,
    roomsUrl,
    pageUrl: location.origin + location.pathname,
  };
  worker.postMessage({ id: ++asked, request });
  if (state === "loading") tell((state = "queued"), "progress");
  return new Promise((answer, refuse) =>
    waiting.set(asked, (reply) => (reply ? answer(reply) : refuse(new Error("no reply")))),
  );
}

function stillLoading() {
  if (state === "failed" || state === "running") return;
  tell(state, "progress");
  clearTimeout(watchdog);
  watchdog = setTimeout(giveUp, WATCHDOG, "stalled");
}

/** @param {string} notice */
function fail(notice) {
  if (state === "failed") return;
  state = "failed";
  clearTimeout(watchdog);
  giveUp(notice);
}

/** @param {string} notice */
function giveUp(notice) {
  tell(notice, "failure");
  stepBack();
}
