from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from matches.play import services as play
from matches.reviews import limits, selectors
from matches.reviews.payloads import ReviewPayload
from matches.solo import selectors as solo
from matches.solo.services.playing import up_to_date
from wordgame.core.api import refuses, route
from wordgame.core.refusals import Code


class MatchReviewView(APIView):
    @route("reviewMatch", "The review of a match that has ended", returns=ReviewPayload)
    @refuses(Code.NOT_ALLOWED_NOW, Code.RATE_LIMITED)
    def get(self, request: Request, match_id: str) -> Response:
        limits.count_review(request, caller(request))
        return Response(selectors.match_review(play.look(match_id=match_id, player=None)))


class SoloReviewView(APIView):
    @route("reviewSolo", "The review of a Solo game of yours that has ended", returns=ReviewPayload)
    @refuses(Code.NOT_ALLOWED_NOW, Code.RATE_LIMITED)
    def get(self, request: Request, game_id: str) -> Response:
        limits.count_review(request, caller(request))
        game = up_to_date(solo.own_game(player=caller(request), game_id=game_id))
        return Response(selectors.solo_review(game.public_id, solo.state_of(game)))


urlpatterns = [
    path("matches/<slug:match_id>/review", MatchReviewView.as_view()),
    path("solo/<slug:game_id>/review", SoloReviewView.as_view()),
]
