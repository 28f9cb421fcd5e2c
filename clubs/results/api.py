from collections.abc import Sequence

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.ladders.inputs import LONGEST_INPUT, GameBody, ladder_access
from clubs.membership.api import ClubsAPIView
from clubs.membership.models import Role
from clubs.results import club_matches, services
from clubs.results.models import ClubMatch, Result
from clubs.results.payloads import ClubResultPayload, result_payload, result_payloads
from matches.inputs import OptionsBody, read_options
from matches.play import selectors as matches
from matches.play.api import match_payloads, match_response
from matches.play.payloads import MatchPayload
from matches.rules.clocks import CLOCKS
from matches.rules.match import OPEN
from wordgame.core.api import page, route, validated


class ClubMatchBody(OptionsBody):
    clock = serializers.ChoiceField(list(CLOCKS))
    opponents = serializers.ListField(child=serializers.CharField(max_length=LONGEST_INPUT), min_length=1, max_length=3)


class ResultsView(ClubsAPIView):
    @route("listClubResults", "Results that wait to be confirmed (member)", returns=ClubResultPayload, many=True)
    def get(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        access.require(Role.MEMBER)
        waiting = ladder.results.filter(status=Result.Status.WAITING).select_related("reporter")
        return page(request, waiting, lambda results: result_payloads(access, results), order="pk")

    @route("reportClubResult", "Type in a result (member)", returns=ClubResultPayload, status=201, body=GameBody)
    def post(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        body = validated(GameBody, request.data)
        result = services.report(
            access=access, ladder=ladder, seats=body["seats"], day=body["date"], clock=body["time"]
        )
        return Response(result_payload(access, result), status=201)


class ConfirmView(ClubsAPIView):
    @route("confirmClubResult", "Confirm a result (opponent or organiser)", returns=ClubResultPayload)
    def post(self, request: Request, ladder_id: str, result_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        result = services.confirm(access=access, ladder=ladder, result_id=result_id)
        return Response(result_payload(access, result))


class RejectView(ClubsAPIView):
    @route("rejectClubResult", "Reject or withdraw a result", returns=ClubResultPayload)
    def post(self, request: Request, ladder_id: str, result_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        result = services.reject(access=access, ladder=ladder, result_id=result_id)
        return Response(result_payload(access, result))


class ClubMatchesView(ClubsAPIView):
    @route("listClubMatches", "Club matches that have not ended (member)", returns=MatchPayload, many=True)
    def get(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        access.require(Role.MEMBER)

        def present(found: Sequence[ClubMatch]) -> list[MatchPayload]:
            return match_payloads(request, matches.tables([each.match_id for each in found]))

        return page(request, ladder.matches.filter(match__status__in=OPEN), present)

    @route("startClubMatch", "Invite members to a match (member)", returns=MatchPayload, status=201, body=ClubMatchBody)
    def post(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        body = validated(ClubMatchBody, request.data)
        table = club_matches.start(
            access=access,
            ladder=ladder,
            opponents=body["opponents"],
            options=read_options(body),
            clock=CLOCKS[body["clock"]],
        )
        return match_response(request, table, status=201)


urlpatterns = [
    path("ladders/<slug:ladder_id>/results", ResultsView.as_view()),
    path("ladders/<slug:ladder_id>/results/<slug:result_id>/confirm", ConfirmView.as_view()),
    path("ladders/<slug:ladder_id>/results/<slug:result_id>/reject", RejectView.as_view()),
    path("ladders/<slug:ladder_id>/matches", ClubMatchesView.as_view()),
]
