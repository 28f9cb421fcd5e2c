from django.urls import path
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from matches.bots.payloads import BotPayload, bot_payload
from matches.solver.characters import CHARACTERS
from wordgame.core.api import listing, route


class BotsView(APIView):
    permission_classes = (AllowAny,)

    @route("listBots", "The bots, weakest first", returns=BotPayload, many=True)
    def get(self, request: Request) -> Response:
        return listing(map(bot_payload, CHARACTERS.values()))


urlpatterns = [path("bots", BotsView.as_view())]
