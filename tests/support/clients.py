"""An app's view of a real server: HTTP and sockets with a token."""

import json
import secrets
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.players import PASSWORD

WAIT_SECONDS = 20


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = ""

    def send(self, frame):
        self.connection.send(json.dumps(frame) if isinstance(frame, dict) else frame)

    def guess(self, word, move):
        self.send({"type": "guess", "word": word, "move": move})

    def next(self, wanted=None):
        """The next frame, or the next of that type."""
        while True:
            text = self.connection.recv(WAIT_SECONDS)
            self.heard += text
            frame = json.loads(text)
            if wanted in (None, frame["type"]):
                return frame

    def close_code(self):
        """Waits for the server to close the socket."""
        with suppress(ConnectionClosed):
            self.next("no such frame")
        return self.connection.close_code

    def close(self):
        self.connection.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Client:
    def __init__(self, server, token=None):
        self.server, self.token = server, token

    @classmethod
    def guest(cls, server):
        return cls(server, cls(server).post("/guests")["session_token"])

    @classmethod
    def account(cls, server, name=None):
        body = {"username": name or f"p{secrets.token_hex(5)}", "password": PASSWORD}
        response = cls(server).request("POST", "/_allauth/app/v1/auth/signup", json=body)
        return cls(server, response.raise_for_status().json()["meta"]["session_token"])

    def another_device(self):
        body = {"username": self.get("/me")["name"], "password": PASSWORD}
        response = Client(self.server).request("POST", "/_allauth/app/v1/auth/login", json=body)
        return Client(self.server, response.raise_for_status().json()["meta"]["session_token"])

    def token_id(self):
        return next(each["id"] for each in self.get("/me/tokens")["results"] if each["current"])

    @property
    def headers(self):
        return {"X-Session-Token": self.token} if self.token else {}

    def request(self, method, path, **options):
        options = {"headers": self.headers, "timeout": WAIT_SECONDS, "trust_env": False, "verify": False, **options}
        return httpx.request(method, self.server.url + path, **options)

    def get(self, route):
        return self.request("GET", f"/api/v1{route}").raise_for_status().json()

    def post(self, route, **body):
        return self.request("POST", f"/api/v1{route}", json=body).raise_for_status().json()

    def socket(self, match_id=None, *, headers=None, route="matches"):
        """A match's socket, or `/ws/v1/me`."""
        url = f"{self.server.url.replace('http', 'ws')}/ws/v1/{f'{route}/{match_id}' if match_id else 'me'}"
        headers = self.headers if headers is None else headers
        return Socket(connect(url, additional_headers=headers, proxy=None, max_queue=None).__enter__())


@contextmanager
def duel(server, other_server=None, **options):
    """A started match between two guests, with `players` and their open `sockets` in playing order."""
    host, friend = Client.guest(server), Client.guest(other_server or server)
    match_id = host.post("/matches", **{"mode": "og", "clock": "3m", **options})["id"]
    players = [friend, host] if friend.post(f"/matches/{match_id}/join")["you"] == 0 else [host, friend]
    with ExitStack() as stack:
        sockets = []
        for player in players:
            sockets.append(stack.enter_context(player.socket(match_id)))
            sockets[-1].next("snapshot")
        yield SimpleNamespace(id=match_id, players=players, sockets=sockets)
