from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from accounts.sanctions.selectors import suspension_of
from accounts.sessions import current_player
from moderation import selectors

SHOWN = 30


@require_safe
def standing(request: HttpRequest) -> HttpResponse:
    """What moderators have decided about the player, and about their reports."""
    player = current_player(request)
    if player is None:
        return render(request, "moderation/standing.html")
    context = {
        "suspension": suspension_of(player),
        "sanctions": player.sanctions.order_by("-ends_at")[:SHOWN],
        "reports": selectors.reports_by(player)[:SHOWN],
    }
    return render(request, "moderation/standing.html", context)


urlpatterns = [path("standing", standing, name="standing")]
