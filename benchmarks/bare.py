"""The least that an ASGI app can do for a move: answer, and push one constant screen to a room."""

import argparse
import socket
from collections import defaultdict

import uvicorn
from starlette.types import Receive, Scope, Send


class BareApp:
    def __init__(self, screen_bytes: int) -> None:
        self._screen = "x" * screen_bytes
        self._rooms: defaultdict[str, list[Send]] = defaultdict(list)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        sockets = self._rooms[scope["path"].removeprefix("/live")]
        await receive()
        if scope["type"] == "websocket":
            await send({"type": "websocket.accept"})
            await send({"type": "websocket.send", "text": self._screen})
            sockets.append(send)
            await receive()
            sockets.remove(send)
            return
        headers = [(b"content-length", b"%d" % len(self._screen))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": self._screen.encode()})
        for push in sockets:
            await push({"type": "websocket.send", "text": self._screen})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screen_bytes", type=int)
    parser.add_argument("--port", type=int, default=0)
    options = parser.parse_args()
    config = uvicorn.Config(
        BareApp(options.screen_bytes),
        lifespan="off",
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        timeout_keep_alive=75,
        ws_per_message_deflate=False,
    )
    listener = socket.create_server(("127.0.0.1", options.port))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
