"""How the server treats one connection, where that differs from Daphne. Importing this installs Twisted's reactor."""

import asyncio
from typing import Any

from autobahn.twisted import websocket as autobahn_adapter
from autobahn.websocket.types import ConnectionDeny
from daphne.server import Server, twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import tcp

from wordgame.core import metrics
from wordgame.core.refusals import TRY_AGAIN_LATER

STALLED_SECONDS = 5


class EagerConnection(tcp.Server):
    """Tries to send before asking when it may. Twisted always asks first, which makes four system calls of one."""

    _due = False

    def startWriting(self) -> None:
        if not self._due:
            self._due = True
            twisted_loop.call_soon(self._send)

    def _send(self) -> None:
        self._due = False
        # The reactor takes over what is left: more to send, or a connection to close.
        if self.connected and (self.disconnecting or self.doWrite() or self.dataBuffer):
            super().startWriting()


class LimitedSocket(WebSocketProtocol):
    """Drops a client that stops reading, whose frames Daphne would buffer without end."""

    _stall: asyncio.TimerHandle | None = None

    def onOpen(self) -> None:
        # Twisted pauses a transport's producer when its buffer is full, and resumes it when that has emptied.
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, True)

    def pauseProducing(self) -> None:
        self._stall = self._stall or twisted_loop.call_later(STALLED_SECONDS, self._drop)

    def _drop(self) -> None:
        metrics.STALLED_SOCKETS.inc()
        self.dropConnection(abort=True)

    def resumeProducing(self) -> None:
        if self._stall:
            self._stall.cancel()
            self._stall = None

    stopProducing = resumeProducing

    def handle_reply(self, message: dict[str, Any]) -> None:
        if self.state == self.STATE_CONNECTING and message.get("code") == TRY_AGAIN_LATER:
            # Daphne refuses every handshake with 403, which tells an app to give up.
            self.handshake_deferred.errback(ConnectionDeny(503, "Try again shortly"))
            self.server.protocol_disconnected(self)
        # Sending to a socket that has begun to close raises, which would cut a broadcast short.
        elif self.state in (self.STATE_OPEN, self.STATE_CONNECTING):
            super().handle_reply(message)


def spare_unread_logs(server: Server) -> None:
    """Daphne throws Twisted's logs away, but formatting them would still take a twentieth of the server's time."""
    server.http_factory.log = lambda request: None
    autobahn_adapter.hltype = autobahn_adapter.hlval = lambda value: value  # these colour a line for every chunk read
    # Each new socket would copy these, and pretty-print them.
    for option in LimitedSocket.CONFIG_ATTRS:
        value = getattr(server.ws_factory, option)
        setattr(LimitedSocket, option, staticmethod(value) if callable(value) else value)
    LimitedSocket.CONFIG_ATTRS = ()
