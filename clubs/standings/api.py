from collections.abc import Callable, Sequence
from typing import Literal

from django.http import HttpResponse
from django.urls import path, re_path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from clubs.ladders import selectors as ladders
from clubs.ladders.inputs import ladder_access
from clubs.ladders.models import Ladder
from clubs.membership.api import ClubsAPIView
from clubs.membership.models import Role
from clubs.revisions.api import GameCorrections
from clubs.standings import exports, payloads, selectors
from wordgame.core.api import PAGE_SIZE, listing, refuses, route, validated
from wordgame.core.rate_limits import Limit
from wordgame.core.refusals import Code

PLAYERS_A_PAGE = 500
EXPORTS = Limit("exports", 20, 60)


class PlacesFilter(serializers.Serializer):
    cursor = serializers.IntegerField(min_value=0, default=0)


class PlayersFilter(serializers.Serializer):
    player = serializers.ListField(child=serializers.SlugField(), default=list, max_length=payloads.CROSS_TABLE_PLAYERS)


class GamesFilter(serializers.Serializer):
    player = serializers.SlugField(required=False)
    cursor = serializers.RegexField(r"^-?[0-9]{1,12}_[0-9]{1,9}$", required=False)


def _next(request: Request, cursor: str | int) -> str:
    return replace_query_param(request.build_absolute_uri(), "cursor", str(cursor))


def _places(request: Request, ladder: Ladder, read: Callable[[], Sequence[object]]) -> Response:
    first = validated(PlacesFilter, request.query_params)["cursor"]
    rows, last = ladders.consistently(ladder, read), first + PLAYERS_A_PAGE
    return listing(rows[first:last], _next(request, last) if len(rows) > last else None)


class StandingsView(ClubsAPIView):
    @route("listStandings", "A ladder's standings", returns=payloads.StandingPayload, many=True, query=PlacesFilter)
    def get(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        return _places(request, ladder, lambda: payloads.standings(ladder, with_members=access.has(Role.MEMBER)))


class ComparisonView(ClubsAPIView):
    @route("compareSystems", "All four systems", returns=payloads.ComparisonPayload, many=True, query=PlacesFilter)
    def get(self, request: Request, ladder_id: str) -> Response:
        _, ladder = ladder_access(request, ladder_id)
        return _places(request, ladder, lambda: payloads.comparison(ladder))


class ChartView(ClubsAPIView):
    @route("getLadderChart", "Ratings over time", returns=payloads.CurvePayload, many=True, query=PlayersFilter)
    def get(self, request: Request, ladder_id: str) -> Response:
        _, ladder = ladder_access(request, ladder_id)
        ids = validated(PlayersFilter, request.query_params)["player"]
        return listing(ladders.consistently(ladder, lambda: payloads.chart(ladder, ids)))


class CrossTableView(ClubsAPIView):
    @route("getCrossTable", "Who beat whom", returns=payloads.MeetingsPayload, many=True, query=PlayersFilter)
    def get(self, request: Request, ladder_id: str) -> Response:
        _, ladder = ladder_access(request, ladder_id)
        ids = validated(PlayersFilter, request.query_params)["player"]
        return listing(ladders.consistently(ladder, lambda: payloads.cross_table(ladder, ids)))


class GamesView(ClubsAPIView):
    @route("listClubGames", "Games, latest first", returns=payloads.ClubGamePayload, many=True, query=GamesFilter)
    def get(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        asked = validated(GamesFilter, request.query_params)
        player = ladders.player(ladder, asked["player"]) if "player" in asked else None
        played, _, number = asked.get("cursor", "").partition("_")
        before = (int(played), int(number)) if number else None

        def read() -> Response:
            found = selectors.latest_games(ladder, player=player, before=before, count=PAGE_SIZE + 1)
            last = found[PAGE_SIZE - 1][0] if len(found) > PAGE_SIZE else None
            more = _next(request, f"{last.played}_{last.number}") if last else None
            return listing(payloads.games(ladder, found[:PAGE_SIZE], with_matches=access.has(Role.MEMBER)), more)

        return ladders.consistently(ladder, read)


class GameView(GameCorrections):
    @route("getClubGame", "One game, with its arithmetic", returns=payloads.ClubGamePayload)
    def get(self, request: Request, ladder_id: str, game_id: int) -> Response:
        access, ladder = ladder_access(request, ladder_id)

        def read() -> payloads.ClubGamePayload:
            return payloads.explained_game(ladder, ladders.game(ladder, game_id), with_match=access.has(Role.MEMBER))

        return Response(ladders.consistently(ladder, read))


class ExportView(ClubsAPIView):
    @route("exportLadder", "Games or standings, as CSV or xlsx (member)", returns=bytes)
    @refuses(Code.RATE_LIMITED)
    def get(self, request: Request, ladder_id: str, table: str, extension: Literal["csv", "xlsx"]) -> HttpResponse:
        access, ladder = ladder_access(request, ladder_id)
        EXPORTS.spend(access.require(Role.MEMBER).pk)
        return exports.download(ladder, table, extension)


urlpatterns = [
    path("ladders/<slug:ladder_id>/standings", StandingsView.as_view()),
    path("ladders/<slug:ladder_id>/comparison", ComparisonView.as_view()),
    path("ladders/<slug:ladder_id>/chart", ChartView.as_view()),
    path("ladders/<slug:ladder_id>/cross-table", CrossTableView.as_view()),
    path("ladders/<slug:ladder_id>/games", GamesView.as_view()),
    path("ladders/<slug:ladder_id>/games/<int:game_id>", GameView.as_view()),
    re_path(r"^ladders/(?P<ladder_id>\w+)/(?P<table>games|standings)\.(?P<extension>csv|xlsx)$", ExportView.as_view()),
]
