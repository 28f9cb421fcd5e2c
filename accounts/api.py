from typing import TypedDict

from django.urls import path
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import services
from accounts.authentication import PlayerAuthentication
from accounts.sessions import SessionStore, current_player
from wordgame.core.api import refuses, route
from wordgame.core.rate_limits import Limit, address
from wordgame.core.refusals import Code, Refusal

GUESTS = Limit("new guests", 300, 3600)


class GuestPayload(TypedDict):
    session_token: str


class GuestsView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @route("createGuest", "Start playing without an account", returns=GuestPayload, status=201)
    @refuses(Code.FORBIDDEN, Code.NOT_ALLOWED_NOW)
    def post(self, request: Request) -> Response:
        GUESTS.spend(address(request))
        # Only our own pages get the cookie: another site could otherwise replace a player's session with a guest's.
        from_our_page = "HTTP_X_CSRFTOKEN" in request.META
        if from_our_page:
            PlayerAuthentication().enforce_csrf(request)
            if current_player(request):  # a tab from before they began; replacing a guest would lose their games
                raise Refusal(Code.NOT_ALLOWED_NOW, "This browser is already signed in.")
        session = request.session if from_our_page else SessionStore()
        services.create_guest(session=session)
        return Response({"session_token": session.session_key}, status=201)


urlpatterns = [path("guests", GuestsView.as_view())]
