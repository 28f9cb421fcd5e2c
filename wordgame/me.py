"""`/me`, which gathers what several apps know of the caller, and the page where they change it."""

from typing import Annotated, TypedDict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from accounts.models import User
from accounts.services import time_zones, update_profile
from economy.rules import level_starts_at
from economy.selectors import standing
from wordgame.core.api import route, validated
from wordgame.guests import KEPT_FOR


class MePayload(TypedDict):
    id: str
    name: str
    guest: bool
    time_zone: Annotated[str, "Set it before the first Daily: until then the date is UTC's."]
    today: str
    public: bool
    coins: int
    xp: int
    level: int
    level_starts_at: Annotated[int, "In XP."]
    next_level_at: Annotated[int, "In XP."]
    streak: int
    best_streak: int


class ProfileChanges(serializers.Serializer):
    time_zone = serializers.CharField(required=False, help_text="An IANA zone, such as Europe/Paris.")
    public = serializers.BooleanField(required=False)


def me_payload(player: User) -> MePayload:
    stands = standing(player)
    return {
        "id": player.public_id,
        "name": player.name,
        "guest": player.is_guest,
        "time_zone": player.time_zone,
        "today": stands.today.isoformat(),
        "public": player.public,
        "coins": stands.coins,
        "xp": stands.xp,
        "level": stands.level,
        "level_starts_at": level_starts_at(stands.level),
        "next_level_at": level_starts_at(stands.level + 1),
        "streak": stands.streak,
        "best_streak": stands.best_streak,
    }


class MeView(APIView):
    @route("getMe", "Who you are", returns=MePayload)
    def get(self, request: Request) -> Response:
        return Response(me_payload(caller(request)))

    @route("updateMe", "Change your time zone or privacy", returns=MePayload, body=ProfileChanges)
    def patch(self, request: Request) -> Response:
        return Response(me_payload(update_profile(player=caller(request), **validated(ProfileChanges, request.data))))


@require_safe
def settings_page(request: HttpRequest) -> HttpResponse:
    return render(request, "settings/settings.html", {"zones": sorted(time_zones()), "guest_days": KEPT_FOR.days})
