"""The routes that correct a ladder's games, and the record of every change."""

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.ladders.inputs import GameBody, ladder_access
from clubs.ladders.models import Revision
from clubs.membership.api import ClubsAPIView
from clubs.membership.models import Role
from clubs.revisions import services
from clubs.revisions.payloads import RevisionPayload, revision_payload, revision_payloads
from wordgame.core.api import page, route, validated
from wordgame.core.refusals import Code, Refusal


class RevisionFilter(serializers.Serializer):
    game = serializers.IntegerField(required=False, min_value=1, max_value=2**31 - 1)
    status = serializers.ChoiceField(Revision.Status.values, required=False)


class GameCorrections(ClubsAPIView):
    """Served at a game's own address, by the view that shows it."""

    @route("correctClubGame", "Correct or back-date a game (organiser)", returns=RevisionPayload, body=GameBody)
    def put(self, request: Request, ladder_id: str, game_id: int) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        body = validated(GameBody, request.data)
        revision = services.edit_game(
            access=access, ladder=ladder, number=game_id, seats=body["seats"], day=body["date"], clock=body["time"]
        )
        return Response(revision_payload(revision))

    @route("deleteClubGame", "Delete a game (organiser)", returns=RevisionPayload)
    def delete(self, request: Request, ladder_id: str, game_id: int) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        return Response(revision_payload(services.delete_game(access=access, ladder=ladder, number=game_id)))


class RevisionsView(ClubsAPIView):
    @route("listRevisions", "Who changed what (member)", returns=RevisionPayload, many=True, query=RevisionFilter)
    def get(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        access.require(Role.MEMBER)
        asked = validated(RevisionFilter, request.query_params)
        return page(request, ladder.revisions.filter(**asked), revision_payloads)


class RevisionView(ClubsAPIView):
    @route("getRevision", "One change, and how far it has got (member)", returns=RevisionPayload)
    def get(self, request: Request, ladder_id: str, revision_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        access.require(Role.MEMBER)
        revision = ladder.revisions.filter(public_id=revision_id).first()
        if revision is None:
            raise Refusal(Code.NOT_FOUND, "There is no such revision.")
        return Response(revision_payload(revision))


urlpatterns = [
    path("ladders/<slug:ladder_id>/revisions", RevisionsView.as_view()),
    path("ladders/<slug:ladder_id>/revisions/<slug:revision_id>", RevisionView.as_view()),
]
