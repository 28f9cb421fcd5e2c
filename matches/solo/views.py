from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe
from django.views.generic import TemplateView

from accounts.sessions import current_player
from economy.rules import PAST_DAILY_PRICE
from matches.rules.options import CHAINS, LENGTHS, Difficulty
from matches.rules.solo_dailies import FIRST_DATE
from matches.solo import selectors
from matches.solo.payloads import game_payload, same_words_payload
from matches.solo.services import playing
from wordgame.core.errors import or_404


@require_safe
def game_page(request: HttpRequest, game_id: str) -> HttpResponse:
    player = current_player(request)
    game = selectors.games_of(player).filter(public_id=game_id).first() if player else None
    if game is None:
        # Whoever copies the address of their finished game means its link.
        return same_words_page(request, game_id)
    context = {"title": f"{game.kind.label} {game.mode.upper()}", "game": game_payload(playing.up_to_date(game))}
    return render(request, "matches/solo/game.html", context)


@require_safe
def same_words_page(request: HttpRequest, game_id: str) -> HttpResponse:
    with or_404():
        source = selectors.linked_game(game_id)
    link = same_words_payload(source, viewer=current_player(request))
    if link["game"]:
        return redirect("solo-game", link["game"])
    context = {**link, "game_id": game_id, "options": selectors.state_of(source).options}
    return render(request, "matches/solo/same_words.html", context)


def _plain(address: str, template: str, name: str, **context: object) -> URLPattern:
    """A page that fetches everything about its player from the API."""
    view = TemplateView.as_view(template_name=f"matches/solo/{template}.html", extra_context=context)
    return path(address, view, name=name)


urlpatterns = [
    _plain("daily", "daily", "daily"),
    _plain("solo", "practice", "solo", chains=CHAINS, lengths=LENGTHS, difficulties=list(Difficulty)),
    _plain("solo/calendar", "calendar", "solo-calendar", first_date=FIRST_DATE, price=PAST_DAILY_PRICE),
    _plain("solo/stats", "stats", "solo-stats"),
    path("solo/<slug:game_id>", game_page, name="solo-game"),
    path("same-words/<slug:game_id>", same_words_page, name="same-words"),
]
