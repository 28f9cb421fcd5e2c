from collections.abc import Sequence

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from matches.inputs import BAD_WORD, GuessBody, TableBody, read_guess, read_table
from matches.play import selectors, services
from matches.play.decisions import Intent
from matches.play.models import Seat
from matches.play.payloads import MatchPayload, match_payload
from matches.play.tables import Table
from matches.rules.match import Kind, Status
from matches.solver.characters import CHARACTERS
from wordgame.core import clock
from wordgame.core.api import page, refuses, route, validated
from wordgame.core.http import arrival
from wordgame.core.refusals import Code


class NewMatchBody(TableBody):
    bot = serializers.IntegerField(
        min_value=min(CHARACTERS),
        max_value=max(CHARACTERS),
        default=None,
        allow_null=True,
        help_text="Fills the other seats with bots of this level.",
    )


class MatchFilter(serializers.Serializer):
    status = serializers.ChoiceField([status.value for status in Status], required=False, allow_blank=True)


def match_response(request: Request, table: Table, *, status: int = 200) -> Response:
    return Response(match_payload(table, user_id=request.user.pk, now=clock.now()), status=status)


def match_payloads(request: Request, tables: Sequence[Table]) -> list[MatchPayload]:
    now = clock.now()
    return [match_payload(table, user_id=request.user.pk, now=now) for table in tables]


def matches_page(request: Request, seats: QuerySet[Seat]) -> Response:
    """The matches of these seats, newest first."""

    def present(found: Sequence[Seat]) -> list[MatchPayload]:
        return match_payloads(request, selectors.tables([seat.match_id for seat in found]))

    return page(request, seats.only("match_id"), present, order="-match_id")


class MatchesView(APIView):
    @route("listMatches", "Your matches, newest first", returns=MatchPayload, many=True, query=MatchFilter)
    def get(self, request: Request) -> Response:
        seats = selectors.seats_of(caller(request), **validated(MatchFilter, request.query_params))
        return matches_page(request, seats)

    @route("createMatch", "Make an unranked match", returns=MatchPayload, status=201, body=NewMatchBody)
    @refuses(Code.NOT_ALLOWED_NOW)
    def post(self, request: Request) -> Response:
        body = validated(NewMatchBody, request.data)
        if body["bot"]:
            table = services.play_bots(player=caller(request), level=body["bot"], **read_table(body))
        else:
            table = services.invite(player=caller(request), **read_table(body))
        return match_response(request, table, status=201)


class MatchView(APIView):
    @route("getMatch", "One match", returns=MatchPayload)
    def get(self, request: Request, match_id: str) -> Response:
        return match_response(request, services.look(match_id=match_id, player=caller(request)))


class JoinView(APIView):
    @route("joinMatch", "Take a seat", returns=MatchPayload)
    @refuses(Code.FORBIDDEN, Code.GAME_OVER, Code.NOT_ALLOWED_NOW)
    def post(self, request: Request, match_id: str) -> Response:
        return match_response(request, services.join(match_id=match_id, player=caller(request)))


class RematchView(APIView):
    @route("rematch", "Ask for a rematch, or agree to one; returns the new match", returns=MatchPayload)
    @refuses(Code.FORBIDDEN, Code.GAME_OVER, Code.NOT_ALLOWED_NOW)
    def post(self, request: Request, match_id: str) -> Response:
        return match_response(request, services.rematch(match_id=match_id, player=caller(request)))


class GuessesView(APIView):
    @route("guessInMatch", "Guess", returns=MatchPayload, body=GuessBody)
    @refuses(Code.FORBIDDEN, Code.STALE, Code.GAME_OVER, Code.NOT_YOUR_TURN, Code.NOT_ALLOWED_NOW, *BAD_WORD)
    def post(self, request: Request, match_id: str) -> Response:
        return _act(request, match_id, Intent(Kind.GUESS, *read_guess(request.data)))


def _command_view(kind: Kind, summary: str) -> type[APIView]:
    class CommandView(APIView):
        @route(f"{kind}Match", summary, returns=MatchPayload)
        @refuses(Code.FORBIDDEN, Code.GAME_OVER, Code.NOT_ALLOWED_NOW)
        def post(self, request: Request, match_id: str) -> Response:
            return _act(request, match_id, Intent(kind))

    return CommandView


def _act(request: Request, match_id: str, intent: Intent) -> Response:
    outcome = services.act(match_id=match_id, player=caller(request), intent=intent, now=arrival(request))
    return match_response(request, outcome.table)


COMMANDS = {
    Kind.RESIGN: "Resign",
    Kind.ABORT: "Abort before the first guess, or decline an invitation",
    Kind.DRAW: "Offer a draw, or accept a standing offer",
    Kind.CLAIM: "Claim against an opponent who has gone",
}

urlpatterns = [
    path("matches", MatchesView.as_view()),
    path("matches/<slug:match_id>", MatchView.as_view()),
    path("matches/<slug:match_id>/join", JoinView.as_view()),
    path("matches/<slug:match_id>/guesses", GuessesView.as_view()),
    path("matches/<slug:match_id>/rematch", RematchView.as_view()),
    *(path(f"matches/<slug:match_id>/{kind}", _command_view(kind, text).as_view()) for kind, text in COMMANDS.items()),
]
