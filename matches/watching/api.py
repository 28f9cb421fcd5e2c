from django.urls import path
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from matches.play import services as play
from matches.play.api import match_payloads
from matches.play.payloads import MatchPayload
from matches.rules.match import Status
from matches.watching import selectors
from matches.watching.payloads import ReplayPayload, replay_payload
from wordgame.core import clock
from wordgame.core.api import listing, refuses, route, validated
from wordgame.core.refusals import Code


class WatchFilter(serializers.Serializer):
    status = serializers.ChoiceField([Status.ACTIVE.value, Status.FINISHED.value], default=Status.ACTIVE.value)


class WatchView(APIView):
    permission_classes = (AllowAny,)

    @route("listWatchable", "The best matches going on", returns=MatchPayload, many=True, query=WatchFilter)
    def get(self, request: Request) -> Response:
        finished = validated(WatchFilter, request.query_params)["status"] == Status.FINISHED
        return listing(match_payloads(request, selectors.lately_finished() if finished else selectors.best_going_on()))


class ReplayView(APIView):
    permission_classes = (AllowAny,)

    @route("getReplay", "A finished match, row by row", returns=ReplayPayload)
    @refuses(Code.NOT_ALLOWED_NOW)
    def get(self, request: Request, match_id: str) -> Response:
        table = play.look(match_id=match_id, player=None)
        return Response(replay_payload(table, user_id=request.user.pk, now=clock.now()))


urlpatterns = [
    path("watch", WatchView.as_view()),
    path("matches/<slug:match_id>/replay", ReplayView.as_view()),
]
