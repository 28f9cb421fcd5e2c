from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractBaseUser, PermissionsMixin, UserManager
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models
from django.db.models import Value
from django.db.models.functions import Upper
from django.db.models.lookups import Exact
from django.utils import timezone

from accounts import names
from wordgame.core.models import Public


def utc_today() -> date:
    return timezone.now().date()


class Users(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username__iexact=username)


class User(Public, AbstractBaseUser, PermissionsMixin):
    """A player. A guest is one who has not chosen a name and password yet."""

    username = models.CharField("name", max_length=names.MAX_LENGTH, unique=True, validators=names.VALIDATORS)
    email = models.EmailField(blank=True)
    is_guest = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False, help_text="May open the admin site.")
    is_active = models.BooleanField(default=True, help_text="May sign in.")
    public = models.BooleanField(default=True, help_text="Appears in search and on leaderboards.")
    time_zone = models.CharField(max_length=64, default="UTC")
    joined_at = models.DateTimeField(default=timezone.now)
    seen_on = models.DateField(default=utc_today, help_text="The last day (UTC) on which they used the site.")
    # Kept by the sanction services, so that authenticating a request needs no second query.
    suspended_until = models.DateTimeField(null=True, editable=False)

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    objects = Users()

    class Meta:
        verbose_name = "player"
        # Upper, not Lower: it is what `iexact` compiles to, so signing in uses this index.
        constraints = [models.UniqueConstraint(Upper("username"), name="name_unique_in_any_case")]

    @property
    def name(self) -> str:
        return self.username

    @property
    def is_suspended(self) -> bool:
        return self.suspended_until is not None and timezone.now() < self.suspended_until

    @property
    def password_stamp(self) -> str:
        """Every session carries it, so changing the password ends them all."""
        return "" if self.is_guest else self.get_session_auth_hash()

    def local_date(self, instant: datetime) -> date:
        return instant.astimezone(ZoneInfo(self.time_zone)).date()


class SameInAnyCase(Exact):
    """`iexact` as PostgreSQL spells it. SQLite's own is a LIKE, which reads every name instead of the index."""

    def __init__(self, lhs: Any, rhs: Any) -> None:
        super().__init__(Upper(lhs), Upper(Value(rhs) if isinstance(rhs, str) else rhs))


User._meta.get_field("username").register_lookup(SameInAnyCase, "iexact")


class Session(AbstractBaseSession):
    """A browser's cookie or an app's token. Knowing its player lets one query authenticate a request."""

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="sessions")
    signed_for = models.CharField(max_length=64, blank=True, help_text="The player's password stamp at sign-in.")
