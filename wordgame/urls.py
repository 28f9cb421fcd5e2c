"""Every feature lists its own routes, as `urlpatterns` in its `api`, `views` and `consumers` modules."""

from importlib import import_module

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import URLPattern, include, path, re_path

from accounts.consumers import UnknownRouteConsumer
from wordgame.core.errors import unknown_route

# Sends staff through allauth's sign-in, and so through its rate limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

handler500 = "wordgame.core.views.server_error"


def routes_of(*modules: str) -> list[URLPattern]:
    """One flat list, which spares each request a nested resolver for every feature that it passes over."""
    return [route for module in modules for route in import_module(module).urlpatterns]


# The reference lists each section's routes in this order.
api = routes_of(
    "accounts.api",
    "accounts.privacy.api",
    "accounts.notices.api",
    "accounts.sanctions.api",
    "accounts.social.api",
    "accounts.tokens.api",
    "matches.profiles.api",
    "economy.api",
    "matches.solo.api",
    "matches.play.api",
    "matches.bots.api",
    "matches.friends.api",
    "matches.my_games.api",
    "matches.watching.api",
    "matches.pairing.api",
    "matches.ratings.api",
    "matches.reviews.api",
    "moderation.api",
    "clubs.membership.api",
    "clubs.organising.api",
    "clubs.standings.api",
    "clubs.revisions.api",
    "clubs.results.api",
    "clubs.imports.api",
    "wordgame.me.api",
)

pages = routes_of(
    "wordgame.pages.views",
    "wordgame.pages.installing",
    "wordgame.pages.methodology",
    "wordgame.me.views",
    "wordgame.reference.views",
    "matches.play.views",
    "matches.solo.views",
    "matches.friends.views",
    "matches.my_games.views",
    "matches.profiles.views",
    "matches.ratings.views",
    "matches.reviews.views",
    "matches.watching.views",
    "accounts.notices.views",
    "accounts.privacy.views",
    "moderation.views",
    "clubs.views",
)

sockets = [
    *routes_of("matches.play.consumers", "matches.watching.consumers", "accounts.notices.consumers"),
    re_path("", UnknownRouteConsumer.as_asgi()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    *pages,
    path("api/v1/", include([re_path("", unknown_route)])),
    path("_allauth/app/v1/account/phone", unknown_route),  # we keep no phone numbers, and allauth's view would fail
    path("_allauth/", include("allauth.headless.urls")),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
]
