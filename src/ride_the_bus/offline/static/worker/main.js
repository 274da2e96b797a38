// Answers the page's requests with Python. What an answer changes is saved before it is sent.
import { Failure } from "./downloads.js";
import { loadBridge } from "./runtime.js";
import { Store } from "./store.js";

/** @typedef {import("../protocol.js").Request} Request */
/** @typedef {import("../protocol.js").Reply} Reply */

/** @param {import("../protocol.js").FromWorker} message */
const send = (message) => postMessage(message);

/** @type {import("./runtime.js").Bridge} */
let bridge;
/** @type {Store} */
let store;
/** One thing at a time, the start first. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {MessageEvent<import("../protocol.js").ToWorker>} message */
onmessage = ({ data }) => {
  queue = queue.then(() => ("setup" in data ? start(data.setup) : serve(data.id, data.request)));
};

/** @param {import("../protocol.js").Setup} setup */
async function start(setup) {
  store = new Store(setup.name);
  try {
    bridge = await loadBridge(setup, (progress) => send({ progress }));
    send({ started: true });
  } catch (error) {
    console.error(error);
    send({ failure: error instanceof Failure ? error.message : "stalled" });
    close();
  }
}

/** @param {number} id @param {Request} request */
async function serve(id, request) {
  try {
    send({ id, reply: await answer(request) });
  } catch (error) {
    console.error(error);
    send({ id });
  }
}

/** @param {Request} request @returns {Promise<Reply>} */
async function answer(request) {
  try {
    const reply = await store.update((saved) => bridge(request, saved));
    return store.isLasting ? reply : { ...reply, notice: "no-storage" };
  } catch (error) {
    const refusal = await store.update((saved) =>
      bridge({ ...request, trouble: "unsaved" }, saved),
    );
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? { ...refusal, notice: "storage-full" } : refusal;
  }
}
