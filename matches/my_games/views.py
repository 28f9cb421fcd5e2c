from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe


@require_safe
def my_games(request: HttpRequest) -> HttpResponse:
    return render(request, "matches/my_games/my_games.html")


urlpatterns = [path("my-games", my_games, name="my-games")]
