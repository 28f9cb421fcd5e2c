"""Who is calling the API."""

from typing import Any

from django.conf import settings
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request

from accounts.models import User
from accounts.sanctions.checks import check_not_suspended
from accounts.sessions import TOKEN_HEADER, player_of
from wordgame.core.refusals import Code, Refusal


class PlayerAuthentication(SessionAuthentication):
    """Apps send their token in a header. A browser's cookie is sent by any page, so it also needs the CSRF check."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        player = player_of(token_sent(request))
        if player and not request.META.get("HTTP_X_SESSION_TOKEN"):
            self.enforce_csrf(request)
        view = (request.parser_context or {}).get("view")
        if player and not getattr(view, "open_to_suspended", False):
            check_not_suspended(player)
        return (player, None) if player else None


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = PlayerAuthentication
    name = "sessionToken"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "apiKey", "in": "header", "name": TOKEN_HEADER}


def token_sent(request: Request) -> str | None:
    return request.META.get("HTTP_X_SESSION_TOKEN") or request.COOKIES.get(settings.SESSION_COOKIE_NAME)


def visitor(request: Request) -> User | None:
    """The caller of a route that needs no sign-in."""
    return request.user if isinstance(request.user, User) else None


def caller(request: Request) -> User:
    player = visitor(request)
    if player is None:
        raise Refusal(Code.NOT_AUTHENTICATED, "Sign in, or start as a guest.")
    return player
