// The game as a server hosts it: screens come over HTTP, and changes over a socket.
import { start } from "./app.js";

const PATIENCE = 6000;

start({
  async request(url, form) {
    const response = await fetch(url, {
      method: form ? "POST" : "GET",
      body: form,
      headers: { "X-Screen": "1" },
      signal: AbortSignal.timeout(PATIENCE),
    });
    return { html: await response.text(), url: response.headers.get("X-Location") ?? url };
  },

  // Only a room's screens are live, so the first screen does not load the code for it.
  async watch(path, onScreen, onLink) {
    return (await import("./live.js")).watch(path, onScreen, onLink);
  },
});
