from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from accounts.social.selectors import player_named
from matches.play.views import match_choices
from wordgame.core.errors import or_404
from wordgame.core.refusals import Refusal


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    """Its form for a challenge comes back here, so that a mistyped name can be corrected."""
    context = match_choices()
    if name := request.GET.get("opponent", "").strip().removeprefix("@"):
        try:
            return redirect("challenge", player_named(name).name)
        except Refusal as refusal:
            context |= {"opponent": name, "opponent_error": refusal.detail}
    return render(request, "matches/friends/lobby.html", context)


@require_safe
def challenge(request: HttpRequest, name: str) -> HttpResponse:
    with or_404():
        opponent = player_named(name)
    context = {**match_choices(), "opponent": opponent, "oneself": opponent == current_player(request)}
    return render(request, "matches/friends/challenge.html", context)


urlpatterns = [
    path("lobby", lobby, name="lobby"),
    path("challenge/<str:name>", challenge, name="challenge"),
]
