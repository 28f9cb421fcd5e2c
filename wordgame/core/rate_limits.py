"""Rate limits, counted atomically in the cache that all servers share."""

import time
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.core.cache import cache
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
            wait = self.seconds - elapsed
            raise Refusal(Code.RATE_LIMITED, f"Too many {self.name}. Try again in {wait} s.", retry_after_seconds=wait)


WRITES = Limit("requests", 600, 60)


def address(request: Request) -> str:
    """The client's address, believing only as many proxies as WORDGAME_PROXIES says there are."""
    return str(BaseThrottle().get_ident(request))


class WriteThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            WRITES.spend(request.user.pk or address(request))
        return True
