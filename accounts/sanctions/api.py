from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from accounts.sanctions.payloads import SanctionPayload, sanction_payload
from wordgame.core.api import page, route


class SanctionsView(APIView):
    open_to_suspended = True

    @route("listMySanctions", "Your sanctions, newest first", returns=SanctionPayload, many=True)
    def get(self, request: Request) -> Response:
        return page(request, caller(request).sanctions.all(), lambda found: map(sanction_payload, found))


urlpatterns = [path("me/sanctions", SanctionsView.as_view())]
