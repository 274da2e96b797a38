// Receives each new screen over a WebSocket, or by polling while no socket works.
import { request } from "./fetching.js";

const HEARTBEAT = 5000;
const BETWEEN_POLLS = 1500;
const LONGEST_RETRY = 2000;
const LONGEST_RETRY_WHILE_POLLING = 15_000;

/** @type {import("./app.js").Watch} */
export function watch(path, onScreen, onConnection) {
  const { root = "/" } = document.getElementById("screen")?.dataset ?? {};
  const stopped = new AbortController();
  const polls = polling(root + path.slice(1), onScreen, onConnection);
  /** @type {WebSocket | undefined} */
  let socket;
  let deadline = 0;
  let heartbeat = 0;
  let failures = 0;

  function hangUp() {
    clearTimeout(deadline);
    clearTimeout(heartbeat);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function connect() {
    hangUp();
    polls.start();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${root}live${path}`);
    socket.onopen = () => (heartbeat = setTimeout(ping, HEARTBEAT));
    socket.onclose = retry;
    let hasCaughtUp = false;
    socket.onmessage = ({ data }) => {
      failures = 0;
      clearTimeout(deadline);
      polls.stop();
      onConnection(true);
      if (data !== "pong") onScreen(data, hasCaughtUp);
      hasCaughtUp = true;
    };
    deadline = setTimeout(retry, HEARTBEAT);
  }

  // The ping tells the server that this phone is present. And a phone can kill a socket without
  // closing it, which only a missing answer gives away.
  function ping() {
    socket?.send("ping");
    heartbeat = setTimeout(ping, HEARTBEAT);
    clearTimeout(deadline);
    deadline = setTimeout(retry, HEARTBEAT / 2);
  }

  function retry() {
    hangUp();
    polls.start();
    const longest = polls.isWorking() ? LONGEST_RETRY_WHILE_POLLING : LONGEST_RETRY;
    const delay = Math.min(longest, 100 * 2 ** ++failures) * (0.5 + Math.random() / 2);
    deadline = setTimeout(connect, delay);
  }

  function wake() {
    if (document.hidden) return;
    polls.stop();
    connect();
  }

  const { signal } = stopped;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
  connect();

  return () => {
    stopped.abort();
    polls.stop();
    hangUp();
  };
}

/**
 * @param {string} url @param {(html: string, isLive: boolean) => void} onScreen
 * @param {(isUp: boolean) => void} onConnection
 */
function polling(url, onScreen, onConnection) {
  /** Zero while stopped. */
  let timer = 0;
  let isWorking = false;

  async function poll() {
    const own = timer;
    const answer = await request(url).catch(() => undefined);
    if (own !== timer) return;
    timer = setTimeout(poll, BETWEEN_POLLS);
    const hasCaughtUp = isWorking;
    // An error from a busy or failing server is not a screen of the room.
    isWorking = Boolean(answer && answer.status < 429 && answer.html.includes('id="screen"'));
    onConnection(isWorking);
    if (answer && isWorking) onScreen(answer.html, hasCaughtUp);
  }

  return {
    /** The first poll is delayed, to give a new socket the chance to connect. */
    start: () => (timer ||= setTimeout(poll, BETWEEN_POLLS / 2)),
    stop() {
      clearTimeout(timer);
      [timer, isWorking] = [0, false];
    },
    isWorking: () => isWorking,
  };
}
