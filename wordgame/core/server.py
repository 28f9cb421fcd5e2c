"""Daphne, with the limits and the start-up hook that it lacks. Importing this installs Twisted's asyncio reactor."""

import json
from collections.abc import Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.server import Server, twisted_loop

from wordgame.core.refusals import Code, Refusal

MAX_BODY_BYTES = 32 * 1024 * 1024
MAX_FRAME_BYTES = 64 * 1024
BACKLOG = 2048


class LimitedRequest(WebRequest):
    """Daphne would spool a body of any size to disk before the application saw it."""

    received = 0
    refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._refuse_over_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        self._refuse_over_limit(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *args: bytes) -> None:
        if not self.refused:
            super().requestReceived(*args)

    def _refuse_over_limit(self, size: int) -> None:
        if size > MAX_BODY_BYTES and not self.refused:
            self.refused = True
            refusal = Refusal(Code.TOO_LARGE, f"A request may be {MAX_BODY_BYTES // 2**20} MiB at most.")
            body = json.dumps(refusal.payload())
            head = f"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
            self.channel.transport.write(f"{head}\r\nConnection: close\r\n\r\n{body}".encode())
            self.channel.loseConnection()


def serve(application: Any, *, host: str, port: int, on_start: Callable[[], None]) -> None:
    """Serves until SIGINT or SIGTERM. `on_start` runs on the event loop before any request."""

    def ready() -> None:
        build_channel = server.http_factory.buildProtocol

        def build_limited_channel(address: Any) -> Any:
            channel = build_channel(address)
            channel.requestFactory = LimitedRequest
            return channel

        server.http_factory.buildProtocol = build_limited_channel
        twisted_loop.call_soon(on_start)

    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    server = Server(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        websocket_timeout=-1,
        websocket_max_message_size=MAX_FRAME_BYTES,
        websocket_max_frame_size=MAX_FRAME_BYTES,
        ping_interval=10,
        ping_timeout=15,
        ready_callable=ready,
        server_name="wordgame",
    )
    server.run()
