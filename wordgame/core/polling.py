"""`ETag` and `If-None-Match` for every GET of the API. The view still runs, so a 304 keeps a ticket or seat alive."""

import re
from collections.abc import Callable
from hashlib import blake2b

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response

# A field named `*_ms` runs with the clock, and the client counts it itself. Only reaching 0 or null is a change.
_RUNNING = re.compile(rb'_ms":[1-9]\d*')


class PollingMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if request.method != "GET" or response.status_code != 200 or not request.path.startswith("/api/v1/"):
            return response
        steady = _RUNNING.sub(b"", response.content)
        etag = response["ETag"] = f'W/"{blake2b(steady, digest_size=12).hexdigest()}"'
        if b'_ms":' in response.content:
            # A browser's or phone's own cache would turn the 304 back into the old body, with its old clocks.
            response["Cache-Control"] = "no-store"
        if "HTTP_IF_NONE_MATCH" not in request.META:
            return response
        return get_conditional_response(request, etag=etag, response=response) or response
