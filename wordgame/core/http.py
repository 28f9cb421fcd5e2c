"""Django behind ASGI, with one thread hop a request.

Django's own handler starts a thread for each request and hops to it twice for each middleware, which costs more than
most of our views do. This one runs the whole synchronous stack on a pooled thread, and buffers the response.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest

from wordgame.core import clock, threads
from wordgame.core.database import OUTAGES
from wordgame.core.views import try_again

Message = dict[str, Any]
_ARRIVED = "wordgame.arrived"


def arrival(request: HttpRequest) -> int:
    """The game time at which a request came in, before any wait for a thread."""
    return request.META.get(_ARRIVED) or clock.now()


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        for signal in (signals.request_started, signals.request_finished):
            signal.disconnect(close_old_connections)  # `threads.run` looks after the connection

    async def __call__(
        self, scope: Message, receive: Callable[[], Awaitable[Any]], send: Callable[[Any], Awaitable[None]]
    ) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        try:
            messages = await threads.run(partial(self._respond, scope, body, clock.now()), threads.REQUESTS)
        except OUTAGES:
            messages = as_messages(try_again(scope["method"], scope["path"]))
        for message in messages:
            await send(message)

    def _respond(self, scope: Message, body: IO[bytes], arrived: int) -> list[Message]:
        signals.request_started.send(sender=type(self), scope=scope)
        with body:
            request = self.request_class(scope, body)
            request.META[_ARRIVED] = arrived
            response = self.get_response(request)
            try:
                return as_messages(response)
            finally:
                response.close()


def as_messages(response: Any) -> list[Message]:
    content = response.getvalue()
    if response.status_code not in (204, 304):
        response["Content-Length"] = len(content)
    headers = [(name.encode("ascii"), value.encode("latin1")) for name, value in response.items()]
    headers += [(b"Set-Cookie", cookie.OutputString().encode("ascii")) for cookie in response.cookies.values()]
    return [
        {"type": "http.response.start", "status": response.status_code, "headers": headers},
        {"type": "http.response.body", "body": content},
    ]
