"""The home page and how to play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from economy import rules as economy
from matches.play.views import match_choices
from matches.rules import scoring, solo
from matches.rules.marks import mark
from matches.rules.pools import POOLS

# Guesses shown on the help page, and the answers that they are marked against.
EXAMPLES = {"plant": "pitch", "geese": "those", "added": "dread", "those": "pitch"}


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    dailies = [pool for pool in POOLS.values() if pool.daily]
    return render(request, "home/home.html", {**match_choices(), "dailies": dailies})


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    marks = {guess: mark(answer, guess) for guess, answer in EXAMPLES.items()}
    context = {"marks": marks, "scoring": scoring, "economy": economy, "solo": solo}
    return render(request, "help/how_to_play.html", context)


urlpatterns = [
    path("", home, name="home"),
    path("how-to-play", how_to_play, name="how-to-play"),
]
