"""`/me`, which gathers what several apps know of the caller."""

from typing import TypedDict

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from accounts.models import User
from accounts.services import update_profile
from wordgame.core.api import route, validated


class MePayload(TypedDict):
    id: str
    name: str
    guest: bool
    time_zone: str
    today: str
    public: bool


class ProfileChanges(serializers.Serializer):
    time_zone = serializers.CharField(required=False, help_text="An IANA zone, such as Europe/Paris.")
    public = serializers.BooleanField(required=False)


def me_payload(player: User) -> MePayload:
    return {
        "id": player.public_id,
        "name": player.name,
        "guest": player.is_guest,
        "time_zone": player.time_zone,
        "today": player.local_date(timezone.now()).isoformat(),
        "public": player.public,
    }


class MeView(APIView):
    @route("getMe", "Who you are", returns=MePayload)
    def get(self, request: Request) -> Response:
        return Response(me_payload(caller(request)))

    @route("updateMe", "Change your time zone or privacy", returns=MePayload, body=ProfileChanges)
    def patch(self, request: Request) -> Response:
        return Response(me_payload(update_profile(player=caller(request), **validated(ProfileChanges, request.data))))
