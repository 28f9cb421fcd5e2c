"""The review pages embed what they draw, so that a visitor who is sent a match's review can read it."""

from collections.abc import Callable
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from matches.play.payloads import match_payload
from matches.play.views import table_or_404
from matches.reviews import limits, selectors
from matches.solo import selectors as solo
from matches.solo.payloads import game_payload
from wordgame.core import clock
from wordgame.core.refusals import Code, Refusal


@require_safe
def match_review(request: HttpRequest, match_id: str) -> HttpResponse:
    player = current_player(request)
    table = table_or_404(match_id, player)
    match = match_payload(table, user_id=player.pk if player else None, now=clock.now())
    return _page(request, match, partial(selectors.match_review, table), back=reverse("match", args=[match_id]))


@require_safe
def solo_review(request: HttpRequest, game_id: str) -> HttpResponse:
    player = current_player(request)
    game = solo.games_of(player).filter(public_id=game_id).first() if player else None
    if game is None:
        raise Http404
    review = partial(selectors.solo_review, game_id, solo.state_of(game))
    return _page(request, game_payload(game), review, back=reverse("solo-game", args=[game_id]))


def _page(request: HttpRequest, game: object, review: Callable[[], object], *, back: str) -> HttpResponse:
    try:
        limits.count_review(request, current_player(request))
        return render(request, "matches/reviews/review.html", {"game": game, "review": review(), "back": back})
    except Refusal as refusal:
        if refusal.code is Code.NOT_ALLOWED_NOW:
            return redirect(back)
        response = render(request, "matches/reviews/busy.html", {"back": back}, status=refusal.status)
        response["Refresh"] = response["Retry-After"] = str(refusal.retry_after_seconds)
        return response


urlpatterns = [
    path("m/<slug:match_id>/review", match_review, name="match-review"),
    path("solo/<slug:game_id>/review", solo_review, name="solo-review"),
]
