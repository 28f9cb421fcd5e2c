"""Stands between servers and their PostgreSQL, to do what a bad network does."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from tests.support.services import HOST


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, database_url):
        super().__init__((HOST, 0), Connection)
        self.database_port = urlsplit(database_url).port
        self.url = database_url.replace(f":{self.database_port}/", f":{self.server_address[1]}/")
        self.flowing = threading.Event()
        self.flowing.set()
        self.lose_next_commit_of = None

    @contextmanager
    def hanging(self):
        """Connections stay open, and nothing moves on them."""
        self.flowing.clear()
        try:
            yield
        finally:
            self.flowing.set()


class Connection(socketserver.BaseRequestHandler):
    doomed = False

    def handle(self):
        with suppress(OSError), socket.create_connection((HOST, self.server.database_port)) as database:
            threading.Thread(target=self._pump, args=[database, self.request], daemon=True).start()
            self._pump(self.request, database)

    def _pump(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self.server.flowing.wait()
                if (marker := self.server.lose_next_commit_of) and marker in data:
                    self.doomed, self.server.lose_next_commit_of = True, None
                if self.doomed and sink is self.request and b"COMMIT" in data:
                    break  # PostgreSQL has committed, and its reply goes no further
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


@contextmanager
def relay_to(database_url):
    with Relay(database_url) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield relay
        relay.shutdown()
