"""Limits on signing up and in, which a stranger can't turn into a way of locking a player out.

allauth counts the tries at one name from one address. The count here is over all addresses, and spares those from
which the player has signed in before.
"""

from collections.abc import Callable
from hashlib import sha256

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from wordgame.core.rate_limits import Limit, address
from wordgame.core.refusals import Refusal

FROM_ONE_ADDRESS = Limit("sign-ups and sign-ins from this address", 300, 60)
TRIES_FROM_NEW_ADDRESSES = Limit("tries at this name", 100, 300)
KNOWN_SECONDS = 90 * 24 * 3600


class AddressLimitMiddleware:
    """allauth's own limit by address takes a lock, and refuses whoever waits a second for it, as a class would."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method == "POST" and request.path.startswith(("/_allauth/", "/accounts/")):
            try:
                FROM_ONE_ADDRESS.spend(address(request))
            except Refusal as refusal:
                return _too_many(request, refusal)
        return self.get_response(request)


def _too_many(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.path.startswith("/accounts/"):
        response = render(request, "429.html", status=429)
    else:
        faults = [{"code": refusal.code, "message": refusal.detail}]
        response = JsonResponse({"status": 429, "errors": faults}, status=429)
    response["Retry-After"] = str(refusal.retry_after_seconds)
    return response


def name_at_address(request: HttpRequest, name: str) -> str:
    return f"{_digest(name)}:{address(request)}"


def count_try(request: HttpRequest, name: str) -> None:
    if not cache.get(f"known:{name_at_address(request, name)}"):
        TRIES_FROM_NEW_ADDRESSES.spend(_digest(name))


def note_sign_in(request: HttpRequest, name: str) -> None:
    cache.set(f"known:{name_at_address(request, name)}", True, KNOWN_SECONDS)


def _digest(name: str) -> str:
    return sha256(name.upper().encode()).hexdigest()[:32]
