// A socket that brings each new screen, and comes back by itself whenever it is lost.

const HEARTBEAT = 5000;
const LONGEST_RETRY = 2000;

/** @type {import("./app.js").Watch} */
export async function watch(path, onScreen, onLink) {
  const stopped = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;

  /** @param {() => void} action @param {number} delay */
  function next(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function connect() {
    hangUp();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/live${path}`);
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      failures = 0;
      onLink(true);
      next(ping, HEARTBEAT);
      if (data !== "pong") onScreen(data);
    };
    next(retry, HEARTBEAT);
  }

  // A phone can kill a socket without closing it. Only silence gives that away.
  function ping() {
    socket?.send("ping");
    next(retry, HEARTBEAT / 2);
  }

  function retry() {
    hangUp();
    if (failures++) onLink(false);
    next(connect, Math.min(LONGEST_RETRY, 100 * 2 ** failures) * (0.5 + Math.random() / 2));
  }

  const wake = () => document.hidden || connect();
  document.addEventListener("visibilitychange", wake, { signal: stopped.signal });
  for (const event of ["online", "pageshow"])
    addEventListener(event, wake, { signal: stopped.signal });
  connect();

  return () => {
    stopped.abort();
    hangUp();
  };
}
