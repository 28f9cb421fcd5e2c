"""Turns whatever went wrong into the API's one error format."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions

from wordgame.core import outages
from wordgame.core.database import OUTAGES
from wordgame.core.refusals import Code, Refusal, unavailable


def as_refusal(error: Exception) -> Refusal | None:
    """None for a fault of ours."""
    match error:
        case Refusal():
            return error
        case exceptions.ValidationError(detail=dict() as detail):
            fields = {name: _sentences(errors) for name, errors in detail.items()}
            name, sentences = next(iter(fields.items()))
            return Refusal(Code.INVALID, f"{name}: {sentences[0]}", fields=fields)
        case exceptions.NotAuthenticated() | exceptions.AuthenticationFailed():
            return Refusal(Code.NOT_AUTHENTICATED, "Sign in, or start as a guest.")
        case Http404() | exceptions.NotFound():
            return Refusal(Code.NOT_FOUND, "There is nothing at this address.")
        case PermissionDenied() | exceptions.PermissionDenied():
            return Refusal(Code.FORBIDDEN, str(error) or "You may not do that.")
        case exceptions.MethodNotAllowed():
            return Refusal(Code.METHOD_NOT_ALLOWED, str(error))
        case RequestDataTooBig():
            return Refusal(Code.TOO_LARGE, "That request is too large.")
        case exceptions.UnsupportedMediaType():
            return Refusal(Code.INVALID, f"{error} Send JSON with Content-Type: application/json.")
        case exceptions.APIException():
            return Refusal(Code.INVALID, _sentences(error.detail)[0])
    if isinstance(error, OUTAGES):
        outages.note(error)
        return unavailable()
    return None


def refusal_response(refusal: Refusal) -> JsonResponse:
    response = JsonResponse(refusal.payload(), status=refusal.status)
    if refusal.retry_after_seconds is not None:
        response["Retry-After"] = str(refusal.retry_after_seconds)
    if refusal.code is Code.NOT_AUTHENTICATED:
        response["WWW-Authenticate"] = "X-Session-Token"
    return response


def handle_api_error(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    refusal = as_refusal(error)
    return refusal_response(refusal) if refusal else None


@contextmanager
def or_404() -> Iterator[None]:
    """For a page: whatever is refused inside is not found."""
    try:
        yield
    except Refusal as refusal:
        raise Http404 from refusal


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    return refusal_response(Refusal(Code.NOT_FOUND, "There is no such route. Routes have no trailing slash."))


def _sentences(errors: Any) -> list[str]:
    if isinstance(errors, dict):
        errors = list(errors.values())
    return [sentence for each in errors for sentence in _sentences(each)] if isinstance(errors, list) else [str(errors)]
