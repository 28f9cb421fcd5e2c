from collections.abc import Callable

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import names
from accounts.authentication import caller, visitor
from accounts.models import User
from accounts.social import selectors, services
from accounts.social.models import Tie
from accounts.social.payloads import PlayerPayload, player_payload, player_payloads
from wordgame.core.api import listing, page, refuses, route, validated
from wordgame.core.refusals import Code


class SearchQuery(serializers.Serializer):
    q = serializers.CharField(max_length=names.MAX_LENGTH + 1, help_text="How the name begins, with or without an @.")


class SearchView(APIView):
    permission_classes = (AllowAny,)

    @route("searchPlayers", "Find public players by name", returns=PlayerPayload, many=True, query=SearchQuery)
    def get(self, request: Request) -> Response:
        text = validated(SearchQuery, request.query_params)["q"].removeprefix("@")
        return listing(player_payloads(selectors.search(text) if text else [], viewer=visitor(request)))


class FollowingView(APIView):
    @route("listFollowing", "The players you follow, latest first", returns=PlayerPayload, many=True)
    def get(self, request: Request) -> Response:
        return _targets(request, selectors.followed_by(caller(request)))


class FollowView(APIView):
    @route("followPlayer", "Follow a player", returns=PlayerPayload)
    @refuses(Code.INVALID, Code.FORBIDDEN, Code.ACCOUNT_REQUIRED, Code.NOT_ALLOWED_NOW)
    def put(self, request: Request, name: str) -> Response:
        return _change(request, services.follow, name)

    @route("unfollowPlayer", "Stop following a player", returns=PlayerPayload)
    def delete(self, request: Request, name: str) -> Response:
        return _change(request, services.unfollow, name)


class BlockedView(APIView):
    @route("listBlocked", "The players you block, latest first", returns=PlayerPayload, many=True)
    def get(self, request: Request) -> Response:
        return _targets(request, selectors.blocked_by(caller(request)))


class BlockView(APIView):
    @route("blockPlayer", "Block a player", returns=PlayerPayload)
    @refuses(Code.INVALID, Code.ACCOUNT_REQUIRED, Code.NOT_ALLOWED_NOW)
    def put(self, request: Request, name: str) -> Response:
        return _change(request, services.block, name)

    @route("unblockPlayer", "Stop blocking a player", returns=PlayerPayload)
    def delete(self, request: Request, name: str) -> Response:
        return _change(request, services.unblock, name)


def _targets(request: Request, ties: QuerySet[Tie]) -> Response:
    return page(request, ties, lambda rows: player_payloads([tie.target for tie in rows], viewer=caller(request)))


def _change(request: Request, service: Callable[..., User], name: str) -> Response:
    player = caller(request)
    return Response(player_payload(service(player=player, name=name), viewer=player))


urlpatterns = [
    path("players", SearchView.as_view()),
    path("me/following", FollowingView.as_view()),
    path("me/following/<str:name>", FollowView.as_view()),
    path("me/blocked", BlockedView.as_view()),
    path("me/blocked/<str:name>", BlockView.as_view()),
]
