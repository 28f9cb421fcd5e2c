import logging
import time
from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest

from wordgame.core import metrics

logger = logging.getLogger(__name__)

SLOW_SECONDS = 2
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
UNKNOWN_HOST = "This server doesn't answer to that name. Its operator can set WORDGAME_URL to the address players use."


def route_of(request: HttpRequest) -> str:
    """The pattern, to log in place of the path, which may be a reset key or an invitation."""
    return f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"


class TimingMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = self.get_response(request)
        seconds = time.perf_counter() - began
        metrics.REQUESTS.labels(route_of(request), f"{response.status_code // 100}xx").observe(seconds)
        if seconds > SLOW_SECONDS:
            logger.warning("%s %s took %.1f s (%s)", request.method, route_of(request), seconds, response.status_code)
        return response


class GuardMiddleware:
    """Refuses unknown hosts, forbids foreign and inline content, and keeps players' pages out of shared caches."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            return HttpResponseBadRequest(UNKNOWN_HOST, content_type="text/plain")
        response = self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response
