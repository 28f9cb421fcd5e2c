from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from accounts.services import update_profile
from wordgame.core.api import route, validated
from wordgame.me.payloads import MePayload, me_payload


class ProfileChanges(serializers.Serializer):
    time_zone = serializers.CharField(required=False, help_text="An IANA zone, such as Europe/Paris.")
    public = serializers.BooleanField(required=False)


class MeView(APIView):
    @route("getMe", "Who you are", returns=MePayload)
    def get(self, request: Request) -> Response:
        return Response(me_payload(caller(request)))

    @route("updateMe", "Change your time zone or privacy", returns=MePayload, body=ProfileChanges)
    def patch(self, request: Request) -> Response:
        return Response(me_payload(update_profile(player=caller(request), **validated(ProfileChanges, request.data))))


urlpatterns = [path("me", MeView.as_view())]
