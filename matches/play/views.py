from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from matches.play import services
from matches.play.payloads import match_payload
from matches.rules import scoring
from wordgame.core import clock
from wordgame.core.refusals import Code, Refusal


@require_safe
def match_page(request: HttpRequest, match_id: str) -> HttpResponse:
    """Embeds the first snapshot, since a visitor holding an invitation can't call the API yet."""
    player = current_player(request)
    try:
        table = services.look(match_id=match_id, player=player)
    except Refusal as refusal:
        if refusal.code is Code.NOT_FOUND:
            raise Http404 from refusal
        raise
    match = match_payload(table, user_id=player.pk if player else None, now=clock.now())
    return render(request, "matches/play/match.html", {"match": match, "scoring": scoring})
