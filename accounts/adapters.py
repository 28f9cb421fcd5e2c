"""Where allauth's behaviour is ours."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.headless.adapter import DefaultHeadlessAdapter
from allauth.headless.internal.restkit.response import ErrorResponse
from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.shortcuts import render
from django.utils import timezone

from accounts import sign_in_limits
from accounts.models import User
from accounts.notices import outbox
from accounts.sanctions import selectors as sanctions
from accounts.sanctions.payloads import sanction_payload
from accounts.sessions import DEVICE_KEY, SIGNED_IN_KEY, current_player
from wordgame.core.refusals import Refusal

LONGEST_DEVICE = 200


class AccountAdapter(DefaultAccountAdapter):
    error_messages = {**DefaultAccountAdapter.error_messages, "username_taken": "That name is taken."}

    def new_user(self, request: HttpRequest) -> User:
        """A guest who signs up keeps their row, and with it everything they have played."""
        player = current_player(request)
        if player is None or not player.is_guest:
            return User()
        player.is_guest = False
        return player

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name: str = super().clean_username(username, shallow)
        if not shallow and sanctions.withholding(name).exists():
            raise self.validation_error("username_taken")
        return name

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """A player who was renamed while signed out knows only their old name."""
        if rename := sanctions.withholding(credentials.get("username") or "").first():
            credentials["username"] = rename.player.name
        return super().authenticate(request, **credentials)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """allauth counts by the name alone, so ten wrong passwords from anyone would lock its owner out."""
        return sign_in_limits.name_at_address(request, credentials.get("username") or "")

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        super().pre_authenticate(request, **credentials)
        try:
            sign_in_limits.count_try(request, credentials.get("username") or "")
        except Refusal as refusal:
            raise self.validation_error("too_many_login_attempts") from refusal

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        sign_in_limits.note_sign_in(request, user.name)
        request.session[DEVICE_KEY] = request.headers.get("User-Agent", "")[:LONGEST_DEVICE]
        request.session[SIGNED_IN_KEY] = timezone.now().isoformat()

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        # The password is hashed before the transaction, which on SQLite holds up every other write.
        super().save_user(request, user, form, commit=False)
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError as error:
            # Somebody took the name after the form had checked it.
            form.add_error("username", self.validation_error("username_taken"))
            if hasattr(getattr(request, "allauth", None), "headless"):
                raise ImmediateHttpResponse(ErrorResponse(request, input=form)) from error
            raise ImmediateHttpResponse(render(request, "account/signup.html", {"form": form})) from error
        return user

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        user.save(update_fields=["password"])  # the rest of the row may have changed while it was being hashed

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        site = {"name": "wordgame", "domain": settings.PUBLIC_URL or self.request.get_host()}
        context = {"request": self.request, "email": email, **context, "current_site": site}
        outbox.send_at_once(self.render_mail(template_prefix, email, context))


class HeadlessAdapter(DefaultHeadlessAdapter):
    def serialize_user(self, user: User) -> dict[str, Any]:
        suspension = sanctions.suspension_of(user)
        ours = {"id": user.public_id, "suspension": suspension and sanction_payload(suspension)}
        return {**super().serialize_user(user), **ours}
