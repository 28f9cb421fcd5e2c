from django.urls import path
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.authentication import visitor
from matches.ratings import selectors
from matches.ratings.payloads import LeaderboardPayload, standing_payload
from wordgame.core.api import listing, route


class LeaderboardView(APIView):
    permission_classes = (AllowAny,)

    @route("getLeaderboard", "A pool's leaderboard, and your row as `you`", returns=LeaderboardPayload)
    def get(self, request: Request, pool_id: str) -> Response:
        pool, player = selectors.pool_named(pool_id), visitor(request)
        standings, cursor = selectors.leaderboard(pool, cursor=request.query_params.get("cursor"))
        next_url = cursor and replace_query_param(request.build_absolute_uri(), "cursor", cursor)
        response = listing(map(standing_payload, standings), next_url)
        own = selectors.standing_of(player, pool) if player else None
        response.data["you"] = own and standing_payload(own)
        return response


urlpatterns = [path("leaderboards/<slug:pool_id>", LeaderboardView.as_view())]
