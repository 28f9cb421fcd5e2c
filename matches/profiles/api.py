from django.urls import path
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller, visitor
from accounts.social.selectors import visible_player
from matches.profiles import payloads, selectors
from matches.profiles.payloads import PlayedPayload, PointPayload, ProfilePayload
from matches.ratings.selectors import pool_named
from matches.rules.pools import POOLS
from wordgame.core.api import listing, page, route, validated


class HistoryFilter(serializers.Serializer):
    pool = serializers.ChoiceField(list(POOLS), required=False, allow_blank=True)


class ProfileView(APIView):
    permission_classes = (AllowAny,)

    @route("getPlayer", "A player's ratings, and your score against them", returns=ProfilePayload)
    def get(self, request: Request, name: str) -> Response:
        viewer = visitor(request)
        return Response(payloads.profile_payload(visible_player(name, viewer=viewer), viewer=viewer))


class ChartView(APIView):
    permission_classes = (AllowAny,)

    @route("getRatingChart", "A player's rating in one pool, from the ledger", returns=PointPayload, many=True)
    def get(self, request: Request, name: str, pool_id: str) -> Response:
        player = visible_player(name, viewer=visitor(request))
        return listing(payloads.point_payloads(selectors.chart(player, pool_named(pool_id))))


class HistoryView(APIView):
    permission_classes = (AllowAny,)

    @route(
        "listPlayerMatches", "A player's matches, newest first", returns=PlayedPayload, many=True, query=HistoryFilter
    )
    def get(self, request: Request, name: str) -> Response:
        viewer, only = visitor(request), validated(HistoryFilter, request.query_params)
        seats = selectors.history(visible_player(name, viewer=viewer), viewer=viewer, **only)
        return page(request, seats, payloads.played_payloads, order="-match_id")


class FollowedAtPlayView(APIView):
    @route("listFollowedMatches", "Live matches of the players you follow", returns=PlayedPayload, many=True)
    def get(self, request: Request) -> Response:
        return page(request, selectors.followed_at_play(caller(request)), payloads.played_payloads)


urlpatterns = [
    path("players/<str:name>", ProfileView.as_view()),
    path("players/<str:name>/ratings/<slug:pool_id>", ChartView.as_view()),
    path("players/<str:name>/matches", HistoryView.as_view()),
    path("me/followed-matches", FollowedAtPlayView.as_view()),
]
