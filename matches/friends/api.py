from django.urls import path
from rest_framework import serializers
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import names
from accounts.authentication import caller, visitor
from accounts.social.selectors import player_named
from matches.friends import selectors, services
from matches.friends.payloads import PhrasePayload, ScorePayload, score_payload
from matches.friends.phrases import PHRASES
from matches.inputs import TableBody, read_table
from matches.play import selectors as matches
from matches.play.api import match_payloads, match_response, matches_page
from matches.play.payloads import MatchPayload
from matches.rules.clocks import CLOCKS
from matches.rules.options import Mode
from matches.rules.pools import POOLS
from wordgame.core import clock
from wordgame.core.api import NEW_OR_FOUND, listing, refuses, route, validated
from wordgame.core.refusals import Code, invalid


class OpponentBody(serializers.Serializer):
    opponent = serializers.CharField(max_length=names.MAX_LENGTH, help_text="A registered player's name.")
    pool = serializers.ChoiceField(
        list(POOLS),
        default=None,
        allow_null=True,
        error_messages={"invalid_choice": "There is no such pool."},
        help_text="Makes it ranked. Give this or the options, not both.",
    )


class ChallengeBody(OpponentBody, TableBody):
    """For OpenAPI. The view reads each half by itself, since a pool stands in for the options."""

    mode = serializers.ChoiceField([mode.value for mode in Mode], required=False)
    clock = serializers.ChoiceField(list(CLOCKS), required=False)


class PhraseBody(serializers.Serializer):
    phrase = serializers.ChoiceField(list(PHRASES), error_messages={"invalid_choice": "There is no such phrase."})


class ChallengesView(APIView):
    @route("listChallenges", "The waiting challenges that you made or received", returns=MatchPayload, many=True)
    def get(self, request: Request) -> Response:
        return matches_page(request, selectors.challenges_of(caller(request)))

    @route("challenge", "Challenge a player by name", returns=MatchPayload, status=NEW_OR_FOUND, body=ChallengeBody)
    @refuses(Code.FORBIDDEN, Code.ACCOUNT_REQUIRED, Code.NOT_FOUND, Code.NOT_ALLOWED_NOW)
    def post(self, request: Request) -> Response:
        who, player = validated(OpponentBody, request.data), caller(request)
        if who["pool"]:
            if chosen := sorted(TableBody().get_fields().keys() & request.data):
                raise invalid(chosen[0], "A ranked challenge takes its options from its pool.")
            opponent = player_named(who["opponent"])
            table, new = services.challenge_ranked(player=player, opponent=opponent, pool=POOLS[who["pool"]])
        else:
            terms = read_table(validated(TableBody, request.data))
            table, new = services.challenge(player=player, opponent=player_named(who["opponent"]), **terms)
        return match_response(request, table, status=201 if new else 200)


class LobbyView(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)

    @route("listLobby", "The open tables that anyone may join", returns=MatchPayload, many=True)
    def get(self, request: Request) -> Response:
        return listing(match_payloads(request, selectors.lobby(visitor(request), now=clock.now())))

    @route("openTable", "Make an unranked match in the lobby", returns=MatchPayload, status=201, body=TableBody)
    @refuses(Code.NOT_ALLOWED_NOW)
    def post(self, request: Request) -> Response:
        table = services.open_table(player=caller(request), **read_table(validated(TableBody, request.data)))
        return match_response(request, table, status=201)


class ScoreView(APIView):
    permission_classes = (AllowAny,)

    @route("getRunningScore", "The score over a match and those it is a rematch of", returns=ScorePayload)
    def get(self, request: Request, match_id: str) -> Response:
        return Response(score_payload(matches.table(match_id)))


class PhrasesView(APIView):
    permission_classes = (AllowAny,)

    @route("listPhrases", "What a seat can say", returns=PhrasePayload, many=True)
    def get(self, request: Request) -> Response:
        return listing({"id": phrase, "text": text} for phrase, text in PHRASES.items())


class SayView(APIView):
    @route("sayPhrase", "Say a phrase to the other seats", returns=PhrasePayload, body=PhraseBody)
    @refuses(Code.FORBIDDEN, Code.NOT_ALLOWED_NOW)
    def post(self, request: Request, match_id: str) -> Response:
        phrase = validated(PhraseBody, request.data)["phrase"]
        services.say(match_id=match_id, player=caller(request), phrase=phrase)
        return Response({"id": phrase, "text": PHRASES[phrase]})


urlpatterns = [
    path("challenges", ChallengesView.as_view()),
    path("lobby", LobbyView.as_view()),
    path("phrases", PhrasesView.as_view()),
    path("matches/<slug:match_id>/score", ScoreView.as_view()),
    path("matches/<slug:match_id>/phrases", SayView.as_view()),
]
