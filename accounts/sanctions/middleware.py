from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.sessions import current_player

# The API refuses for itself. The rest let a suspended player read why, sign out, and take or delete their data.
OPEN_PATHS = ("/api/", "/_allauth/", "/favicon", "/service-worker.js", "/standing", "/account")


class SuspensionMiddleware:
    """Sends a suspended player to the page that says why. The page itself reuses the one query made here."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        player = None if request.path.startswith(OPEN_PATHS) else current_player(request)
        return redirect("standing") if player and player.is_suspended else self.get_response(request)
