from datetime import datetime
from typing import TypedDict

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from economy import selectors
from economy.models import Entry
from wordgame.core.api import page, route


class EntryPayload(TypedDict):
    at: datetime
    label: str
    coins: int
    xp: int
    balance: int


def entry_payload(entry: Entry) -> EntryPayload:
    return {
        "at": entry.created_at,
        "label": entry.label,
        "coins": entry.coins,
        "xp": entry.xp,
        "balance": entry.balance,
    }


class LedgerView(APIView):
    @route("listCoinLedger", "Every change to your coins, newest first", returns=EntryPayload, many=True)
    def get(self, request: Request) -> Response:
        return page(request, selectors.ledger(caller(request)), lambda entries: map(entry_payload, entries))


urlpatterns = [path("me/ledger", LedgerView.as_view())]
