"""What stands in front of allauth's views."""

import json
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from wordgame.core.parsers import json_object
from wordgame.core.rate_limits import Limit, address
from wordgame.core.refusals import Code, Refusal

# allauth's own limit by address takes a lock, and refuses whoever waits a second for it, as a class would.
FROM_ONE_ADDRESS = Limit("sign-ups and sign-ins from this address", 300, 60)


class SignInMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method == "GET" or not request.path.startswith(("/_allauth/", "/accounts/")):
            return self.get_response(request)
        from_an_app = request.path.startswith("/_allauth/")
        try:
            if request.method == "POST":
                FROM_ONE_ADDRESS.spend(address(request))
            if from_an_app and request.body:
                _check_json(request.body)
        except Refusal as refusal:
            response = _as_allauth_would(refusal) if from_an_app else render(request, "429.html", status=429)
            if refusal.retry_after_seconds:
                response["Retry-After"] = str(refusal.retry_after_seconds)
            return response
        return self.get_response(request)


def _check_json(body: bytes) -> None:
    """allauth answers bad JSON with an empty page, and fails on half a surrogate pair."""
    try:
        json.dumps(json_object(body.decode()), ensure_ascii=False).encode()
    except (UnicodeError, RecursionError) as error:
        raise Refusal(Code.INVALID, "That is not valid JSON in UTF-8.") from error


def _as_allauth_would(refusal: Refusal) -> JsonResponse:
    faults = [{"code": refusal.code, "message": refusal.detail}]
    return JsonResponse({"status": refusal.status, "errors": faults}, status=refusal.status)
