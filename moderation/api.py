from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from matches.inputs import LONGEST_INPUT
from moderation import selectors
from moderation.models import LONGEST_DETAILS, Report, Suggestion
from moderation.payloads import ReportPayload, SuggestionPayload, report_payload, suggestion_payload
from moderation.services import cases, words
from wordgame.core.api import NEW_OR_FOUND, page, refuses, route, validated
from wordgame.core.rate_limits import Limit, address
from wordgame.core.refusals import Code

REPORTS = Limit("reports", 20, 3600)
SUGGESTIONS = Limit("suggestions", 30, 3600)
# Guests cost nothing to make, so the address counts too.
FROM_ONE_ADDRESS = Limit("reports and suggestions from this address", 300, 3600)


def _optional(help_text: str, longest: int = LONGEST_INPUT) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, max_length=longest, help_text=help_text)


class ReportBody(serializers.Serializer):
    reason = serializers.ChoiceField(Report.Reason.choices)
    player = _optional("A name. With `match`, it defaults to your opponent.")
    match = _optional("A match's id.")
    details = _optional("What happened. Needed when the reason is `other`.", LONGEST_DETAILS)


class SuggestionBody(serializers.Serializer):
    word = serializers.CharField(max_length=LONGEST_INPUT)
    kind = serializers.ChoiceField(Suggestion.Kind.choices)
    game = _optional("For `unfit`: your finished Solo game that had this answer.")
    match = _optional("For `unfit`: the finished match that had it.")


class ReportsView(APIView):
    @route("listMyReports", "The reports you have made, newest first", returns=ReportPayload, many=True)
    def get(self, request: Request) -> Response:
        return page(request, selectors.reports_by(caller(request)), lambda found: map(report_payload, found))

    @route("createReport", "Report a player or a match", returns=ReportPayload, status=NEW_OR_FOUND, body=ReportBody)
    @refuses(Code.NOT_FOUND)
    def post(self, request: Request) -> Response:
        body = validated(ReportBody, request.data)
        _spend(REPORTS, request)
        report, new = cases.report(reporter=caller(request), **body)
        return Response(report_payload(report), status=201 if new else 200)


class SuggestionsView(APIView):
    @route(
        "suggestWord",
        "Suggest a change to the lists",
        returns=SuggestionPayload,
        status=NEW_OR_FOUND,
        body=SuggestionBody,
    )
    @refuses(Code.NOT_FOUND, Code.NOT_ALLOWED_NOW, Code.NO_EFFECT)
    def post(self, request: Request) -> Response:
        body = validated(SuggestionBody, request.data)
        _spend(SUGGESTIONS, request)
        suggestion, new = words.suggest(player=caller(request), **body)
        return Response(suggestion_payload(suggestion), status=201 if new else 200)


def _spend(limit: Limit, request: Request) -> None:
    limit.spend(request.user.pk)
    FROM_ONE_ADDRESS.spend(address(request))


urlpatterns = [path("reports", ReportsView.as_view()), path("word-suggestions", SuggestionsView.as_view())]
