"""What a request gets when its view can't answer."""

import logging
import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from wordgame.core import outages
from wordgame.core.database import OUTAGES
from wordgame.core.errors import refusal_response
from wordgame.core.middleware import POLICY, route_of
from wordgame.core.refusals import unavailable

logger = logging.getLogger(__name__)

RELOAD_SECONDS = 3


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls it for whatever a view or a middleware raises."""
    error = sys.exception()
    if isinstance(error, OUTAGES):
        outages.note(error)
        return try_again(request.method, request.path)
    logger.error("%s %s failed", request.method, route_of(request), exc_info=error)
    return defaults.server_error(request)


def try_again(method: str | None, path: str) -> HttpResponse:
    """Needs no database, so it is safe on the event loop."""
    if path.startswith(("/api/", "/_allauth/")):
        return refusal_response(unavailable())
    headers = {"Retry-After": RELOAD_SECONDS, "Cache-Control": "no-store", "Content-Security-Policy": POLICY}
    if method == "GET":
        headers["Refresh"] = RELOAD_SECONDS
    return HttpResponse(render_to_string("503.html"), status=503, headers=headers)
