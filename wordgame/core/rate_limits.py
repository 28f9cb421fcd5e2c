"""Rate limits, counted atomically in the cache that all servers share."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from wordgame.core.refusals import Code, Refusal

if TYPE_CHECKING:
    from rest_framework.views import APIView


class Limit(NamedTuple):
    name: str
    uses: int
    seconds: int

    def spend(self, who: object) -> None:
        """Counts one use, and refuses the ones over the limit."""
        if not settings.RATE_LIMITS:
            return
        window, elapsed = divmod(int(time.time()), self.seconds)
        key = f"limit:{self.name}:{who}:{window}".replace(" ", "-")
        if not cache.add(key, 1, 2 * self.seconds) and cache.incr(key) > self.uses:
            raise _too_many(self.name, self.seconds - elapsed)


class LocalLimit:
    """Counted in this server's memory, where a trip to the cache would cost too much."""

    def __init__(self, name: str, uses: int, seconds: int) -> None:
        self.name, self.uses, self.seconds = name, uses, seconds
        self._window = 0
        self._spent: Counter[object] = Counter()

    def spend(self, who: object) -> None:
        if not settings.RATE_LIMITS:
            return
        window, elapsed = divmod(int(time.time()), self.seconds)
        if window != self._window:
            self._window, self._spent = window, Counter()
        self._spent[who] += 1
        if self._spent[who] > self.uses:
            raise _too_many(self.name, self.seconds - elapsed)


class Holding:
    """How many of something each holder has at once, on this server."""

    def __init__(self, name: str, most: int) -> None:
        self.name, self.most = name, most
        self._held: Counter[object] = Counter()

    @contextmanager
    def one_more(self, who: object) -> Iterator[None]:
        if settings.RATE_LIMITS and self._held[who] >= self.most:
            raise Refusal(Code.RATE_LIMITED, f"Too many {self.name}. Close some first.")
        self._held[who] += 1
        try:
            yield
        finally:
            self._held[who] -= 1
            if not self._held[who]:
                del self._held[who]


def _too_many(name: str, wait: int) -> Refusal:
    return Refusal(Code.RATE_LIMITED, f"Too many {name}. Try again in {wait} s.", retry_after_seconds=wait)


WRITES = Limit("requests", 600, 60)
ADDRESS_WRITES = LocalLimit("requests from this address", 6000, 60)


def address(request: HttpRequest) -> str:
    """The client's, as `proxies.resolved` found it."""
    return network(request.META["REMOTE_ADDR"])


def network(client: str) -> str:
    """What counts as one address. An IPv6 subscriber holds a whole /64, and can send from any part of it."""
    if ":" not in client:
        return client
    parsed = IPv6Address(client)
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


class WriteThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            # The player's own comes first, so that what one player is refused doesn't use up their classmates' share.
            if request.user.pk:
                WRITES.spend(request.user.pk)
            ADDRESS_WRITES.spend(address(request))
        return True
