from collections.abc import Mapping
from datetime import date
from typing import Any

from django.urls import path
from rest_framework import serializers
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller, visitor
from accounts.services import time_zones
from economy import selectors as wallets
from matches.inputs import BAD_WORD, GuessBody, OptionsBody, read_guess, read_options
from matches.rules.options import Mode, choose_options
from matches.rules.solo import Item, Status
from matches.solo import payloads, selectors
from matches.solo.models import Game, Kind
from matches.solo.payloads import GamePayload, game_payload
from matches.solo.services import playing, starting
from wordgame.core.api import NEW_OR_FOUND, listing, page, refuses, route, validated
from wordgame.core.refusals import Code, invalid

MODES = [mode.value for mode in Mode]


class NewGameBody(OptionsBody):
    kind = serializers.ChoiceField(Kind.values)
    date = serializers.DateField(default=None, allow_null=True, help_text="A Daily's; today by default.")


class PurchaseBody(serializers.Serializer):
    item = serializers.ChoiceField([item.value for item in Item])
    price = serializers.IntegerField(min_value=0, help_text="The price that the player saw.")
    version = serializers.IntegerField(min_value=0, help_text="The game's version when they chose.")


class DailyAddress(serializers.Serializer):
    date = serializers.DateField()
    mode = serializers.ChoiceField(MODES)


class GamesQuery(serializers.Serializer):
    status = serializers.ListField(
        child=serializers.ChoiceField([status.value for status in Status], allow_blank=True), default=list
    )


class MonthQuery(serializers.Serializer):
    mode = serializers.ChoiceField(MODES, default=Mode.OG.value)
    month = serializers.RegexField(r"\A2[0-9]{3}-(0[1-9]|1[0-2])\Z", default=None, help_text="YYYY-MM; this month.")


class TodayQuery(serializers.Serializer):
    time_zone = serializers.CharField(default="UTC", help_text="Used only without a sign-in.")


def _started(game: Game, new: bool) -> Response:
    return Response(game_payload(playing.up_to_date(game)), status=201 if new else 200)


def _check_daily_options(body: Mapping[str, Any]) -> None:
    asked, fixed = read_options(body), choose_options(body["mode"])
    for field in ("length", "difficulty", "puzzles"):
        if getattr(asked, field) != getattr(fixed, field):
            raise invalid(field, f"The Daily is the same for everyone: `{field}` is {getattr(fixed, field)}.")


class GamesView(APIView):
    @route("listSoloGames", "Your Solo games, newest first", returns=GamePayload, many=True, query=GamesQuery)
    def get(self, request: Request) -> Response:
        games = selectors.games_of(caller(request))
        if statuses := set(validated(GamesQuery, request.query_params)["status"]) - {""}:
            games = selectors.games_with_status(caller(request), statuses)
        return page(request, games, lambda found: map(game_payload, found))

    @route(
        "startSoloGame", "Start a Practice game or a Daily", returns=GamePayload, status=NEW_OR_FOUND, body=NewGameBody
    )
    @refuses(Code.LOCKED)
    def post(self, request: Request) -> Response:
        player, body = caller(request), validated(NewGameBody, request.data)
        if body["kind"] == Kind.DAILY:
            _check_daily_options(body)
            mode = Mode(body["mode"])
            return _started(*starting.start_daily(player=player, mode=mode, hard=body["hard"], on=body["date"]))
        if body["date"]:
            raise invalid("date", "Only a Daily has a date.")
        return _started(starting.start_practice(player=player, options=read_options(body)), new=True)


class GameView(APIView):
    @route("getSoloGame", "One of your Solo games", returns=GamePayload)
    def get(self, request: Request, game_id: str) -> Response:
        return Response(game_payload(playing.up_to_date(selectors.own_game(player=caller(request), game_id=game_id))))


class GuessesView(APIView):
    @route("guessSolo", "Make a guess", returns=GamePayload, body=GuessBody)
    @refuses(Code.STALE, Code.GAME_OVER, Code.NOT_ALLOWED_NOW, *BAD_WORD)
    def post(self, request: Request, game_id: str) -> Response:
        word, move = read_guess(request.data)
        return Response(game_payload(playing.guess(player=caller(request), game_id=game_id, word=word, move=move)))


class PurchasesView(APIView):
    @route("buyHelp", "Buy a letter, five absent ones, or another guess", returns=GamePayload, body=PurchaseBody)
    @refuses(
        Code.STALE, Code.GAME_OVER, Code.NOT_ALLOWED_NOW, Code.PRICE_CHANGED, Code.NO_EFFECT, Code.INSUFFICIENT_COINS
    )
    def post(self, request: Request, game_id: str) -> Response:
        body = validated(PurchaseBody, request.data)
        item = Item(body.pop("item"))
        return Response(game_payload(playing.buy(player=caller(request), game_id=game_id, item=item, **body)))


class GiveUpView(APIView):
    @route("giveUp", "Give up, and see the answer", returns=GamePayload)
    @refuses(Code.GAME_OVER, Code.NOT_ALLOWED_NOW)
    def post(self, request: Request, game_id: str) -> Response:
        return Response(game_payload(playing.give_up(player=caller(request), game_id=game_id)))


class RivalsView(APIView):
    @route("listRivals", "Who else has finished these words, by a link", returns=payloads.RivalPayload, many=True)
    @refuses(Code.NOT_ALLOWED_NOW)
    def get(self, request: Request, game_id: str) -> Response:
        game, state = selectors.finished_game(player=caller(request), game_id=game_id)
        return listing(payloads.rival_payload(rival, seen_by=state) for rival in selectors.rivals(game))


class SameWordsView(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)

    @route("getSameWords", "Whose game a link leads to, and its options", returns=payloads.SameWordsPayload)
    def get(self, request: Request, game_id: str) -> Response:
        return Response(payloads.same_words_payload(selectors.linked_game(game_id), viewer=visitor(request)))

    @route(
        "playSameWords", "Play the words of a friend's finished Practice game", returns=GamePayload, status=NEW_OR_FOUND
    )
    def post(self, request: Request, game_id: str) -> Response:
        return _started(*starting.follow_link(player=caller(request), game_id=game_id))


class CalendarView(APIView):
    @route("listDailies", "A month of your Dailies", returns=payloads.DatePayload, many=True, query=MonthQuery)
    def get(self, request: Request) -> Response:
        player, query = caller(request), validated(MonthQuery, request.query_params)
        first = date.fromisoformat(f"{query['month']}-01") if query["month"] else wallets.today(player).replace(day=1)
        return listing(
            map(payloads.date_payload, selectors.month(player=player, mode=Mode(query["mode"]), first=first))
        )


class TodayView(APIView):
    permission_classes = (AllowAny,)

    @route("getToday", "Today's Dailies, and how long they last", returns=payloads.TodayPayload, query=TodayQuery)
    def get(self, request: Request) -> Response:
        if player := visitor(request):
            return Response(payloads.today_payload(selectors.today_of(player)))
        # A browser may know a zone that we don't. Its player would stay on UTC, so its visitor does too.
        zone = validated(TodayQuery, request.query_params)["time_zone"]
        return Response(payloads.today_payload(selectors.today_in(zone if zone in time_zones() else "UTC")))


class UnlockView(APIView):
    @route("unlockDaily", "Buy a past Daily", returns=payloads.UnlockPayload)
    @refuses(Code.INVALID, Code.NO_EFFECT, Code.INSUFFICIENT_COINS)
    def post(self, request: Request, **address: str) -> Response:
        player, daily = caller(request), validated(DailyAddress, address)
        starting.unlock_daily(player=player, on=daily["date"], mode=Mode(daily["mode"]))
        return Response({**daily, "coins": wallets.balance(player.pk)})


class RecordsView(APIView):
    @route("listSoloRecords", "Your results at each kind and mode", returns=payloads.RecordPayload, many=True)
    def get(self, request: Request) -> Response:
        return listing(map(payloads.record_payload, selectors.records(caller(request))))


urlpatterns = [
    path("solo", GamesView.as_view()),
    path("solo/<slug:game_id>", GameView.as_view()),
    path("solo/<slug:game_id>/guesses", GuessesView.as_view()),
    path("solo/<slug:game_id>/purchases", PurchasesView.as_view()),
    path("solo/<slug:game_id>/give-up", GiveUpView.as_view()),
    path("solo/<slug:game_id>/rivals", RivalsView.as_view()),
    path("same-words/<slug:game_id>", SameWordsView.as_view()),
    path("dailies", CalendarView.as_view()),
    path("dailies/today", TodayView.as_view()),
    path("dailies/<str:date>/<str:mode>/unlock", UnlockView.as_view()),
    path("me/solo", RecordsView.as_view()),
]
