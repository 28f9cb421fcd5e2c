from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from economy import selectors
from economy.payloads import EntryPayload, entry_payload
from wordgame.core.api import page, route


class LedgerView(APIView):
    @route("listCoinLedger", "Every change to your coins, newest first", returns=EntryPayload, many=True)
    def get(self, request: Request) -> Response:
        return page(request, selectors.ledger(caller(request)), lambda entries: map(entry_payload, entries))


urlpatterns = [path("me/ledger", LedgerView.as_view())]
