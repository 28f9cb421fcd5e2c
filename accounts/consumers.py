"""What every socket shares: signing in, limits, and closing when its player is signed out."""

import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Any

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db.models import Q
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import timezone

from accounts import online
from accounts.frames import error_frame
from accounts.models import User
from accounts.sanctions.checks import check_not_suspended
from accounts.sessions import player_of, token_id
from accounts.tokens import selectors as tokens
from wordgame.core import broadcast, threads
from wordgame.core.errors import as_refusal
from wordgame.core.parsers import json_object
from wordgame.core.rate_limits import Holding, LocalLimit, network
from wordgame.core.refusals import TRY_AGAIN_LATER, Code, Refusal

encode = json.JSONEncoder(separators=(",", ":")).encode

SIGNED_OUT = 4401  # a close code
PLAYERS_SOCKETS = Holding("sockets", 40)
PLAYERS_FRAMES = LocalLimit("frames", 300, 10)
# With room for a class of forty behind one address.
ADDRESS_SOCKETS = Holding("sockets from this address", 1000)
ADDRESS_FRAMES = LocalLimit("frames from this address", 4000, 10)

_connected: set["PlayerConsumer"] = set()


class PlayerConsumer(AsyncWebsocketConsumer):
    """A signed-in player's socket. Subclasses fill in `open`, `handle` and `leave`."""

    signed_in_as: int | None = None  # stays None on a visitor's socket, which only its address's limits bind
    token = token_id = ""
    _signed_out = False
    # Who was disconnected while this socket was opening, when it may not yet have known whose it is.
    _unwelcome: set[int | str] | None = None

    async def __call__(
        self, scope: dict[str, Any], receive: Callable[[], Awaitable[Any]], send: Callable[[Any], Awaitable[None]]
    ) -> None:
        # Channels' own loop makes a task and a thread hop for each frame, which would cost more than the guess does.
        self.scope, self.base_send = scope, send
        self._unwelcome, self._address = set(), network(scope["client"][0])
        _connected.add(self)
        try:
            with suppress(StopConsumer), ExitStack() as self._held:
                while True:
                    message = await receive()
                    await getattr(self, message["type"].replace(".", "_"))(message)
        finally:
            _connected.discard(self)
            await self.leave()

    async def open(self) -> None:
        """Accepts the socket, or raises a refusal."""

    async def handle(self, frame: dict[str, Any]) -> None:
        raise Refusal(Code.INVALID, "This socket takes no frame of that type.")

    async def leave(self) -> None:
        """Undoes `open`, however far it got."""

    async def connect(self) -> None:
        try:
            self._held.enter_context(ADDRESS_SOCKETS.one_more(self._address))
            await self.open()
        except Exception as error:
            refusal = as_refusal(error)
            if not refusal:
                raise
            await self.close(TRY_AGAIN_LATER if refusal.code is Code.UNAVAILABLE else None)
            raise StopConsumer from error
        unwelcome, self._unwelcome = self._unwelcome, None
        await self.close_if_among(unwelcome or set())

    async def websocket_disconnect(self, message: dict[str, Any]) -> None:
        raise StopConsumer  # Channels would first hop to a thread, to close connections that we keep

    async def accept(self) -> None:
        if self.signed_in_as:
            self._held.enter_context(PLAYERS_SOCKETS.one_more(self.signed_in_as))
        await super().accept()

    async def close_if_among(self, ids: set[int | str]) -> None:
        if self._unwelcome is not None:
            self._unwelcome |= ids
        elif self.signed_in_as and (self.signed_in_as in ids or self.token_id in ids):
            self.signed_in_as, self._signed_out = None, True
            await self.close(SIGNED_OUT)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._signed_out:  # sent before the client heard that it was signed out
            return
        frame: dict[str, Any] = {}
        try:
            if self.signed_in_as:
                PLAYERS_FRAMES.spend(self.signed_in_as)
            ADDRESS_FRAMES.spend(self._address)
            if text_data is None:
                raise Refusal(Code.INVALID, "Send text frames.")
            frame = json_object(text_data)
            await self.handle(frame)
        except Exception as error:
            refusal = as_refusal(error)
            if not refusal:
                raise
            await self.send_text(encode(error_frame(refusal, frame.get("move"))))

    async def send_text(self, text: str) -> None:
        """Daphne buffers the frame and returns at once, so nothing else runs in the middle of a broadcast."""
        await self.base_send({"type": "websocket.send", "text": text})

    def authenticate(self) -> User:
        """Queries, so call it off the event loop."""
        headers = {name.decode("latin1"): value.decode("latin1") for name, value in self.scope["headers"]}
        token = headers.get("x-session-token")
        # Any page can make a browser send its cookie. An app's token proves itself, and apps send no Origin.
        if not token and _from_our_page(headers):
            token = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
        player = player_of(token)
        if player is None or token is None:
            raise Refusal(Code.NOT_AUTHENTICATED, "Sign in, or start as a guest.")
        check_not_suspended(player)
        self.signed_in_as, self.token, self.token_id = player.pk, token, token_id(token)
        return player


def _from_our_page(headers: Mapping[str, str]) -> bool:
    origin, host = headers.get("origin", ""), headers.get("host", "")
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    same_origin = origin in (f"http://{host}", f"https://{host}")
    return same_origin and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


class UnknownRouteConsumer(PlayerConsumer):
    async def open(self) -> None:
        raise Refusal(Code.NOT_FOUND, "There is no such socket.")


@broadcast.on(online.DISCONNECT)
async def _disconnect(ids: list[int | str]) -> None:
    unwelcome = set(ids)
    for socket in list(_connected):
        await socket.close_if_among(unwelcome)


@broadcast.on(broadcast.RESYNC)
async def _recheck(reconnected: bool) -> None:
    if user_ids := {socket.signed_in_as for socket in _connected} - {None}:
        threads.spawn(_disconnect_inactive(user_ids))
        threads.spawn(_disconnect_ended({socket.token for socket in _connected if socket.token}))


async def _disconnect_ended(held: set[str]) -> None:
    broadcast.here(online.DISCONNECT, await threads.run(lambda: list(map(token_id, tokens.ended(held)))))


async def _disconnect_inactive(user_ids: set[int | None]) -> None:
    """Redis may have lost the message that asked for it."""
    shut_out = Q(is_active=False) | Q(suspended_until__gt=timezone.now())
    inactive = User.objects.filter(shut_out, pk__in=user_ids).values_list("pk", flat=True)
    broadcast.here(online.DISCONNECT, await threads.run(lambda: list(inactive)))
