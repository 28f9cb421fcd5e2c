from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path

from accounts.consumers import MeConsumer, UnknownRouteConsumer
from clubs import urls as clubs
from matches.friends import views as friends
from matches.my_games.views import my_games
from matches.play.consumers import MatchConsumer
from matches.play.views import match_page
from matches.ratings.views import leaderboard, leaderboards
from matches.watching import views as watching
from matches.watching.consumers import WatchConsumer
from moderation.views import standing
from wordgame import installing, pages
from wordgame.core.errors import unknown_route
from wordgame.me import MeView, settings_page
from wordgame.methodology import methodology
from wordgame.reference.views import reference, schema

# Sends staff through allauth's sign-in, and so through its rate limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

handler500 = "wordgame.core.views.server_error"

api: list[URLPattern | URLResolver] = [
    path("", include("accounts.api")),
    path("", include("accounts.privacy.api")),
    path("", include("accounts.notices.api")),
    path("", include("accounts.sanctions.api")),
    path("", include("accounts.social.api")),
    path("", include("accounts.tokens.api")),
    path("", include("matches.profiles.api")),
    path("", include("economy.api")),
    path("", include("matches.solo.api")),
    path("", include("matches.play.api")),
    path("", include("matches.friends.api")),
    path("", include("matches.my_games.api")),
    path("", include("matches.watching.api")),
    path("", include("matches.pairing.api")),
    path("", include("matches.ratings.api")),
    path("", include("matches.reviews.api")),
    path("", include("moderation.api")),
    path("", include(clubs.api)),
    path("me", MeView.as_view()),
    path("schema", schema, name="schema"),
    re_path("", unknown_route),
]

urlpatterns = [
    path("", pages.home, name="home"),
    path("", include(installing)),
    path("how-to-play", pages.how_to_play, name="how-to-play"),
    path("methodology", methodology, name="methodology"),
    path("settings", settings_page, name="settings"),
    path("", include("accounts.notices.views")),
    path("", include("matches.solo.views")),
    path("", include("matches.reviews.views")),
    path("m/<slug:match_id>", match_page, name="match"),
    path("m/<slug:match_id>/replay", watching.replay, name="replay"),
    path("watch", watching.watch, name="watch"),
    path("lobby", friends.lobby, name="lobby"),
    path("challenge/<str:name>", friends.challenge, name="challenge"),
    path("my-games", my_games, name="my-games"),
    path("leaderboards", leaderboards, name="leaderboards"),
    path("leaderboards/<slug:pool_id>", leaderboard, name="leaderboard"),
    path("", include("matches.profiles.views")),
    path("", include("accounts.privacy.views")),
    path("standing", standing, name="standing"),
    path("", include(clubs)),
    path("api/docs", reference, name="reference"),
    path("api/v1/", include(api)),
    path("_allauth/app/v1/account/phone", unknown_route),  # we keep no phone numbers, and allauth's view would fail
    path("_allauth/", include("allauth.headless.urls")),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
]

sockets = [
    path("ws/v1/matches/<slug:match_id>", MatchConsumer.as_asgi()),
    path("ws/v1/watch/<slug:match_id>", WatchConsumer.as_asgi()),
    path("ws/v1/me", MeConsumer.as_asgi()),
    re_path("", UnknownRouteConsumer.as_asgi()),
]
