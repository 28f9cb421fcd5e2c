from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.authentication import caller
from matches.my_games import selectors
from matches.my_games.payloads import GamePayload, game_payload
from matches.play import selectors as matches
from wordgame.core import clock
from wordgame.core.api import listing, route, validated

PAGE_SIZE = 50


class GamesPage(serializers.Serializer):
    # A count, not a key: every move changes the order.
    cursor = serializers.IntegerField(min_value=0, max_value=1_000_000, default=0)


class GamesView(APIView):
    @route("listMyGames", "Your unfinished matches, your turn first", returns=GamePayload, many=True, query=GamesPage)
    def get(self, request: Request) -> Response:
        player, now = caller(request), clock.now()
        start = validated(GamesPage, request.query_params)["cursor"]
        end = start + PAGE_SIZE
        pks = list(selectors.open_seats(player).values_list("match_id", flat=True)[start : end + 1])
        games = [game_payload(table, user_id=player.pk, now=now) for table in matches.tables(pks[:PAGE_SIZE])]
        more = replace_query_param(request.build_absolute_uri(), "cursor", end) if len(pks) > PAGE_SIZE else None
        return listing(games, more)


urlpatterns = [path("my-games", GamesView.as_view())]
