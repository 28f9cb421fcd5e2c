"""Players, and clients signed in as them."""

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from rest_framework.test import APIClient

from accounts.models import User
from accounts.services import create_guest
from accounts.sessions import GUEST_KEY, SessionStore

PASSWORD = "correct horse battery"


def make_player(name, **fields):
    return User.objects.create_user(name, password=PASSWORD, **fields)


def make_guest():
    return create_guest(session=SessionStore())


def token_of(player):
    session = SessionStore()
    if player.is_guest:
        session[GUEST_KEY] = player.pk
    else:
        session[SESSION_KEY] = str(player.pk)
        session[HASH_SESSION_KEY] = player.get_session_auth_hash()
        session[BACKEND_SESSION_KEY] = "allauth.account.auth_backends.AuthenticationBackend"
    session.create()
    return session.session_key


def app(player=None, *, token=None):
    """An API client that sends a token, as a mobile app does."""
    token = token or (player and token_of(player))
    return APIClient(enforce_csrf_checks=True, headers={"X-Session-Token": token} if token else {})


def browser(player, **options):
    """A client that holds the player's cookie."""
    client = APIClient(**options)
    client.cookies["sessionid"] = token_of(player)
    return client


def refusal(response):
    return response.status_code, response.json()["code"]
