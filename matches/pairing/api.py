from django.urls import path
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller, visitor
from matches.pairing import selectors, services
from matches.pairing.payloads import PoolPayload, TicketPayload, pool_payloads, ticket_payload
from matches.rules.pools import POOLS
from wordgame.core import clock
from wordgame.core.api import NEW_OR_FOUND, listing, refuses, route, validated
from wordgame.core.refusals import Code


class QueueBody(serializers.Serializer):
    pool = serializers.ChoiceField(list(POOLS), error_messages={"invalid_choice": "There is no such pool."})


class PoolsView(APIView):
    permission_classes = (AllowAny,)

    @route("listPools", "The ranked pools", returns=PoolPayload, many=True)
    def get(self, request: Request) -> Response:
        return listing(pool_payloads(visitor(request)))


class QueueView(APIView):
    @route("listTickets", "Your waiting tickets", returns=TicketPayload, many=True)
    def get(self, request: Request) -> Response:
        now = clock.now()
        return listing(ticket_payload(each, now) for each in selectors.waiting().filter(user=caller(request)))

    @route("joinQueue", "Look for a ranked match", returns=TicketPayload, status=NEW_OR_FOUND, body=QueueBody)
    @refuses(Code.ACCOUNT_REQUIRED, Code.NOT_ALLOWED_NOW)
    def post(self, request: Request) -> Response:
        pool = POOLS[validated(QueueBody, request.data)["pool"]]
        ticket, new = services.enqueue(player=caller(request), pool=pool)
        return Response(ticket_payload(ticket, clock.now()), status=201 if new else 200)


class TicketView(APIView):
    @route("getTicket", "One ticket; asking keeps a live one alive", returns=TicketPayload)
    def get(self, request: Request, ticket_id: str) -> Response:
        ticket = services.keep_alive(selectors.own_ticket(caller(request), ticket_id))
        return Response(ticket_payload(ticket, clock.now()))

    @route("cancelTicket", "Stop looking", returns=TicketPayload)
    def delete(self, request: Request, ticket_id: str) -> Response:
        return Response(ticket_payload(services.cancel(player=caller(request), ticket_id=ticket_id), clock.now()))


urlpatterns = [
    path("pools", PoolsView.as_view()),
    path("queue", QueueView.as_view()),
    path("queue/<slug:ticket_id>", TicketView.as_view()),
]
