"""Who may send a body larger than an ordinary request's. The server asks before it reads one."""

from django.conf import settings
from django.http import parse_cookie
from django.urls import Resolver404, resolve

from accounts.sanctions.checks import check_not_suspended
from accounts.services import require_account
from accounts.sessions import player_of
from wordgame.core.parsers import JSONParser
from wordgame.core.refusals import Code, Refusal


def uploader(path: str, headers: dict[str, str]) -> int | None:
    if not _takes_a_file(path):
        return None
    cookie = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
    player = player_of(headers.get("x-session-token") or cookie)
    if player is None:
        raise Refusal(Code.NOT_AUTHENTICATED, "Sign in to send a file.")
    check_not_suspended(player)
    require_account(player, to="send a file")
    return player.pk


def _takes_a_file(path: str) -> bool:
    """A route of the API says so by having a parser for something other than JSON."""
    try:
        view = getattr(resolve(path).func, "cls", None)
    except Resolver404:
        return False
    return any(parser is not JSONParser for parser in getattr(view, "parser_classes", ()))
