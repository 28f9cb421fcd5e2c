from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.sessions import current_player
from matches.play import services
from matches.play.payloads import match_payload
from matches.play.tables import Table
from matches.rules import scoring
from matches.rules.clocks import CLOCKS
from matches.rules.match import TABLE_SIZES
from matches.rules.options import CHAINS, LENGTHS, Difficulty
from wordgame.core import clock
from wordgame.core.refusals import Code, Refusal


def match_choices() -> dict[str, Any]:
    """What the template matches/play/options.html offers."""
    return {
        "clocks": list(CLOCKS.values()),
        "chains": CHAINS,
        "lengths": LENGTHS,
        "difficulties": list(Difficulty),
        "table_sizes": TABLE_SIZES,
    }


def table_or_404(match_id: str, player: User | None) -> Table:
    try:
        return services.look(match_id=match_id, player=player)
    except Refusal as refusal:
        if refusal.code is Code.NOT_FOUND:
            raise Http404 from refusal
        raise


@require_safe
def match_page(request: HttpRequest, match_id: str) -> HttpResponse:
    """Embeds the first snapshot, since a visitor holding an invitation can't call the API yet."""
    player = current_player(request)
    match = match_payload(table_or_404(match_id, player), user_id=player.pk if player else None, now=clock.now())
    return render(request, "matches/play/match.html", {"match": match, "scoring": scoring})


urlpatterns = [path("m/<slug:match_id>", match_page, name="match")]
