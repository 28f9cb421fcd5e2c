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

from accounts.models import User
from accounts.sessions import current_player


class AccountAdapter(DefaultAccountAdapter):
    error_messages = {**DefaultAccountAdapter.error_messages, "username_taken": "That name is taken."}

    def new_user(self, request: HttpRequest) -> User:
        """A guest who signs up keeps their row, and with it everything they have played."""
        player = current_player(request)
        if player is None or not player.is_guest:
            return User()
        player.is_guest = False
        return player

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

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        site = {"name": "wordgame", "domain": settings.PUBLIC_URL or self.request.get_host()}
        super().send_mail(template_prefix, email, {**context, "current_site": site})


class HeadlessAdapter(DefaultHeadlessAdapter):
    def serialize_user(self, user: User) -> dict[str, Any]:
        return {**super().serialize_user(user), "id": user.public_id}
