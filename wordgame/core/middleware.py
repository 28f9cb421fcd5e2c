from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
UNKNOWN_HOST = "This server doesn't answer to that name. Its operator can set WORDGAME_URL to the address players use."


class GuardMiddleware:
    """Refuses unknown hosts, forbids foreign and inline content, and keeps players' pages out of shared caches."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            if request.path != "/healthz":  # load balancers ask by address
                return HttpResponseBadRequest(UNKNOWN_HOST, content_type="text/plain")
        response = self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response
