"""Daphne, with the limits, start-up hook and orderly stop that it lacks. Importing this installs Twisted's reactor."""

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, defer, twisted_loop

from wordgame.core import metrics, threads
from wordgame.core.bodies import LimitedRequest, Uploader
from wordgame.core.connections import EagerConnection, LimitedSocket, spare_unread_logs

logger = logging.getLogger(__name__)

MAX_FRAME_BYTES = 64 * 1024
BACKLOG = 2048
PING_SECONDS = 20
PONG_SECONDS = 15
DRAIN_SECONDS = 5
EXIT_SECONDS = 3
GOING_AWAY = 1001


class SteadyServer(Server):
    """Daphne walks every connection each second, and pings in bursts: with 10,000 sockets, pauses of 100 ms."""

    connections: dict[Any, dict[str, Any]]

    def __init__(self, application: Any, **options: Any) -> None:
        super().__init__(application, **options)
        self.ports: list[Any] = []
        metrics.SOCKETS.set_function(lambda: sum(isinstance(each, LimitedSocket) for each in self.connections))

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        queue = super().create_application(protocol, scope)
        self.connections[protocol]["application_instance"].add_done_callback(partial(self._reap, protocol))
        return queue

    def protocol_disconnected(self, protocol: Any) -> None:
        if details := self.connections.get(protocol):
            details["disconnected"] = True
            if "application_instance" not in details:
                del self.connections[protocol]

    def _reap(self, protocol: Any, task: asyncio.Task[None]) -> None:
        details = self.connections[protocol]
        del details["application_instance"]
        error = None if task.cancelled() else task.exception()
        if error:
            logger.error("A connection failed", exc_info=error)
        if details.get("disconnected"):
            del self.connections[protocol]
        elif error:
            protocol.handle_exception(error)

    def application_checker(self) -> None:
        """Replaced by `_reap`."""

    def timeout_checker(self) -> None:
        threads.spawn(self._ping_in_turn())

    async def _ping_in_turn(self) -> None:
        at_once = 3
        while True:
            connections = list(self.connections)
            for start in range(0, len(connections) or 1, at_once):
                await asyncio.sleep(PING_SECONDS * at_once / max(at_once, len(connections)))
                for protocol in connections[start : start + at_once]:
                    if protocol in self.connections:
                        protocol.check_timeouts()

    def listen_success(self, port: Any) -> None:
        port.transport = EagerConnection
        self.ports.append(port)

    def kill_all_applications(self) -> Any:
        return defer.Deferred.fromFuture(twisted_loop.create_task(self._drain()))

    async def _drain(self) -> None:
        """Takes nothing new, and lets the requests and guesses under way finish."""
        logger.info("Stopping, with %d connections open", len(self.connections))
        for port in self.ports:
            port.stopListening()
        for protocol in list(self.connections):
            if isinstance(protocol, LimitedSocket) and protocol.state == protocol.STATE_OPEN:
                protocol.sendCloseFrame(code=GOING_AWAY)
        if under_way := [task for each in self.connections.values() if (task := each.get("application_instance"))]:
            await asyncio.wait(under_way, timeout=DRAIN_SECONDS)
        await asyncio.sleep(0.05)  # Twisted writes a response on a later turn of the loop
        await threads.stop_tasks()


def serve(application: Any, *, host: str, port: int, on_start: Callable[[], None], uploader: Uploader) -> None:
    """Serves until SIGINT or SIGTERM. `on_start` runs on the event loop before any request."""

    request_factory = partial(LimitedRequest, uploader=uploader)

    def ready() -> None:
        build_channel = server.http_factory.buildProtocol

        def build_limited_channel(address: Any) -> Any:
            channel = build_channel(address)
            channel.requestFactory = request_factory
            return channel

        server.http_factory.buildProtocol = build_limited_channel
        server.ws_factory.protocol = LimitedSocket
        spare_unread_logs(server)
        twisted_loop.call_soon(on_start)

    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    server = SteadyServer(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        request_buffer_size=2**18,
        websocket_timeout=-1,
        websocket_max_message_size=MAX_FRAME_BYTES,
        websocket_max_frame_size=MAX_FRAME_BYTES,
        ping_interval=PING_SECONDS / 2,  # a socket heard from more recently is passed over
        ping_timeout=PONG_SECONDS,
        ready_callable=ready,
        server_name="wordgame",
    )
    server.run()
    logger.info("Stopped")
    # Python waits for every thread as it exits, and one may be inside a database that hangs.
    deadline = threading.Timer(EXIT_SECONDS, os._exit, [0])
    deadline.daemon = True
    deadline.start()
