from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe
from django.views.generic import TemplateView

from accounts.sessions import current_player
from accounts.social.payloads import player_payload
from accounts.social.selectors import may_see, player_named
from matches.profiles.payloads import profile_payload
from matches.rules import elo
from wordgame.core.errors import or_404


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    viewer = current_player(request)
    with or_404():
        player = player_named(name)
    if not may_see(viewer, player):
        # Only the name that was asked for, so that it can still be challenged or blocked.
        return render(request, "matches/profiles/private.html", {"profile": player_payload(player, viewer=viewer)})
    shown = profile_payload(player, viewer=viewer)
    context = {
        "profile": shown,
        "ranked_games": sum(rating["games"] for rating in shown["ratings"]),
        "provisional_games": elo.PROVISIONAL_GAMES,
    }
    return render(request, "matches/profiles/profile.html", context)


urlpatterns = [
    path("players/<str:name>", profile, name="profile"),
    path("friends", TemplateView.as_view(template_name="matches/profiles/friends.html"), name="friends"),
]
