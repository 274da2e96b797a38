// The game as a server hosts it: screens come over HTTP, and changes over a socket or by polling.
import { start } from "./app.js";
import { request } from "./fetching.js";
import { watch } from "./live.js";

// The style sheets use the same test for a browser that is too old. There, plain.js takes over.
if (CSS.supports("selector(:has(*))")) start({ request, watch });
