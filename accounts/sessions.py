"""The session engine, and finding the player behind a cookie or token.

A guest's session names them under GUEST_KEY and is not logged in as far as Django and allauth know, which is what lets
a guest reach the sign-up form. So pages and the API ask here who is playing, and never read `request.user`.
"""

from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import connection
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts import online
from accounts.models import Session, User, utc_today
from wordgame.core.database import as_model, columns_of, select

GUEST_KEY = "guest_id"
DEVICE_KEY = "device"
SIGNED_IN_KEY = "signed_in_at"
TOKEN_HEADER = "X-Session-Token"
_RENEWED_KEY = "renewed_on"
LIFETIME = timedelta(seconds=settings.SESSION_COOKIE_AGE)
_PLAYER_OF_SESSION = f"""
    SELECT session.signed_for, session.expire_date < %s, {columns_of(User, "player")}
    FROM accounts_session session JOIN accounts_user player ON player.id = session.user_id
    WHERE session.session_key = %s AND session.expire_date > %s AND player.is_active
"""


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def create_model_instance(self, data: dict[str, Any]) -> AbstractBaseSession:
        session: Any = super().create_model_instance(data)
        session.user_id = data.get(SESSION_KEY) or data.get(GUEST_KEY)
        session.signed_for = data.get(HASH_SESSION_KEY, "")
        return session  # type: ignore[no-any-return]

    def delete(self, session_key: str | None = None) -> None:
        """Signing out comes here, and so does getting a new key."""
        super().delete(session_key)
        if token := session_key or self.session_key:
            online.disconnect([token_id(token)])


def token_id(token: str) -> str:
    """Names a token without giving it away."""
    return sha256(token.encode()).hexdigest()[:20]


@receiver(post_save, sender=User)
def _close_sockets_of_the_old_password(instance: User, created: bool, **_: Any) -> None:
    # Django keeps `_password` from `set_password` until the save, whichever form or command called it.
    if not created and getattr(instance, "_password", None) is not None:
        online.disconnect(map(token_id, instance.sessions.values_list("pk", flat=True)))


def player_of(token: str | None) -> User | None:
    """Whose session this is. Using it keeps it, and a guest, from expiring."""
    if not token or not (token.isascii() and token.isalnum()):
        return None
    now = timezone.now()
    instant = connection.ops.adapt_datetimefield_value
    rows = select(_PLAYER_OF_SESSION, [instant(now + LIFETIME - timedelta(days=1)), token, instant(now)])
    if not rows:
        return None
    signed_for, ageing, *row = rows[0]
    player = as_model(User, row)
    if not constant_time_compare(signed_for, player.password_stamp):
        return None
    if ageing:
        Session.objects.filter(pk=token).update(expire_date=now + LIFETIME)
    if player.seen_on < now.date():
        User.objects.filter(pk=player.pk).update(seen_on=now.date())
    return player


def current_player(request: HttpRequest) -> User | None:
    """The account or guest behind a browser's request."""
    key = request.session.session_key
    known: dict[str | None, User | None] = vars(request).setdefault("_players", {})
    if key not in known:
        known[key] = player_of(key)
    return known[key]


def page_context(request: HttpRequest) -> dict[str, User | None]:
    if not hasattr(request, "session"):  # an error page from before the middleware ran
        return {"player": None}
    get_token(request)  # every page calls the API, which wants the CSRF cookie
    player = current_player(request)
    if player and request.session.get(_RENEWED_KEY) != utc_today().isoformat():
        request.session[_RENEWED_KEY] = utc_today().isoformat()  # a change makes Django send the cookie afresh
    return {"player": player}
