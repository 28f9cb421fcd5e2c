from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from matches.play.views import table_or_404
from matches.watching.payloads import replay_payload
from matches.watching.selectors import is_replayable
from wordgame.core import clock


@require_safe
def watch(request: HttpRequest) -> HttpResponse:
    return render(request, "matches/watching/watch.html")


@require_safe
def replay(request: HttpRequest, match_id: str) -> HttpResponse:
    player = current_player(request)
    table = table_or_404(match_id, player)
    if not is_replayable(table):
        return redirect("match", match_id)
    payload = replay_payload(table, user_id=player.pk if player else None, now=clock.now())
    names = [seat["name"] for seat in payload["match"]["seats"]]
    return render(request, "matches/watching/replay.html", {"replay": payload, "names": names})


urlpatterns = [
    path("watch", watch, name="watch"),
    path("m/<slug:match_id>/replay", replay, name="replay"),
]
