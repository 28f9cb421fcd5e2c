"""Messages to this server's event loop and, through Redis, to the other servers.

Handlers run one at a time on the loop, in the order sent, and must not wait for anything. Redis may lose messages;
whenever that is possible the handlers of RESYNC run, and read what they need from the database.
"""

import asyncio
import json
import logging
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

import redis
import redis.asyncio
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

from wordgame.core import metrics, threads
from wordgame.core.ids import new_id

Handler = Callable[[Any], Awaitable[None]]
H = TypeVar("H", bound=Handler)
logger = logging.getLogger(__name__)

RESYNC = "resync"  # carries True when this server has just started, or its own connection came back
SERVER_LOST = "server_lost"  # carries that server's id
CUT_OFF = "cut_off"  # each second while this server can hear no other, because Redis is away
SERVER_ID = new_id()
SILENCE_SECONDS = 6
_ALIVE = "alive"

_handlers: defaultdict[str, list[Handler]] = defaultdict(list)
_inbox: asyncio.Queue[tuple[str, Any]] = asyncio.Queue()
_loop: asyncio.AbstractEventLoop | None = None
_servers: dict[str, float] = {}  # the others, and when each was last heard
_outbox: deque[tuple[str, Any]] = deque()
_publisher = ThreadPoolExecutor(1, "publish")
_dropped = False
_subscribed = False


def on(kind: str) -> Callable[[H], H]:
    def register(handler: H) -> H:
        _handlers[kind].append(handler)
        return handler

    return register


def here(kind: str, data: Any) -> None:
    """To this process, if it is a server. Callable from any thread."""
    if _loop:
        _loop.call_soon_threadsafe(_inbox.put_nowait, (kind, data))


def elsewhere(kind: str, data: Any) -> None:
    """To every other server; `data` must be JSON. Never blocks."""
    # A lone server says nothing: a newcomer gets a RESYNC when it is first heard.
    if settings.REDIS_URL and (_servers or not _loop):
        _publish(kind, data)


def everywhere(kind: str, data: Any) -> None:
    here(kind, data)
    elsewhere(kind, data)


def start() -> None:
    """Makes this process a server. Call it on the event loop."""
    global _loop
    _loop = asyncio.get_running_loop()
    threads.spawn(_dispatch())
    here(RESYNC, True)
    if settings.REDIS_URL:
        threads.spawn(_listen())
        threads.spawn(_keep_in_touch())


def is_connected() -> bool:
    """Whether this server both hears Redis and is heard."""
    return _subscribed and not _dropped


async def _dispatch() -> None:
    while True:
        kind, data = await _inbox.get()
        for handler in _handlers[kind]:
            try:
                await handler(data)
            except Exception:
                logger.exception("A %s message could not be handled", kind)


@cache
def _client() -> redis.Redis:
    retry = Retry(NoBackoff(), 1)
    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1, retry=retry)


def _channel() -> str:
    # Redis shares channels between its numbered databases, and two sites may use one Redis.
    return f"wordgame:{_client().get_connection_kwargs().get('db', 0)}"


def _publish(kind: str, data: Any) -> None:
    _outbox.append((kind, data))
    try:
        _publisher.submit(_flush)
    except RuntimeError:  # the process is exiting, and a thread has just finished its last commit
        _flush()


def _flush() -> None:
    global _dropped
    messages = [_outbox.popleft() for _ in range(len(_outbox))]
    if not messages:
        return
    if _dropped:
        messages.append((RESYNC, False))
    try:
        _client().publish(_channel(), json.dumps([SERVER_ID, messages]))
        if _dropped:
            logger.info("Redis is back")
        _dropped = False
    except redis.RedisError as error:
        if not _dropped:
            metrics.OUTAGES.labels("redis").inc()
            logger.warning("Redis is away: %s", error)
        _dropped = True


async def _listen() -> None:
    global _subscribed
    while True:
        try:
            # No retries inside the client: it would resubscribe without saying that messages were missed.
            client = redis.asyncio.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, retry=None)
            async with client, client.pubsub() as subscription:
                await subscription.subscribe(_channel())
                # A server hears its own `alive` every second, so silence means a dead connection.
                while message := await subscription.get_message(timeout=SILENCE_SECONDS):
                    if message["type"] == "message":
                        _receive(*json.loads(message["data"]))
                    elif message["type"] == "subscribe":
                        _subscribed = True
                        _publish(_ALIVE, None)
                        _publish(RESYNC, False)
                        here(RESYNC, True)
        except (redis.RedisError, OSError):
            _subscribed = False
            await asyncio.sleep(0.25)
        _subscribed = False


def _receive(sender: str, messages: list[tuple[str, Any]]) -> None:
    if sender == SERVER_ID:
        return
    for kind, data in messages:
        if kind != _ALIVE:
            _inbox.put_nowait((kind, data))
            continue
        newcomer = sender not in _servers
        _servers[sender] = time.monotonic()
        if newcomer:
            _publish(_ALIVE, None)
            _publish(RESYNC, False)
            here(RESYNC, False)


async def _keep_in_touch() -> None:
    while True:
        await asyncio.sleep(1)
        _publish(_ALIVE, None)
        if not _subscribed:
            # The others' silence says nothing about them.
            _servers.update(dict.fromkeys(_servers, time.monotonic()))
            here(CUT_OFF, None)
        for server, heard in list(_servers.items()):
            if time.monotonic() - heard > SILENCE_SECONDS:
                del _servers[server]
                here(SERVER_LOST, server)
                here(RESYNC, False)  # it may have died between a commit and its message
