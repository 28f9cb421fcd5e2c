from typing import Any

from django.db import transaction
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.files import Start
from clubs.files.limits import MAX_GAMES_PLAYED
from clubs.ladders import selectors, services
from clubs.ladders.inputs import LONGEST_INPUT, ladder_access, rating_field
from clubs.ladders.models import Ladder, Player, Revision
from clubs.ladders.payloads import LadderPayload, NamePayload, SystemPayload, ladder_payload, system_payload
from clubs.membership.api import ClubsAPIView, club_access
from clubs.membership.models import MAX_TITLE_LENGTH
from clubs.membership.selectors import Access
from clubs.revisions import services as revisions
from clubs.revisions.payloads import RevisionPayload, revision_payload
from clubs.systems import SYSTEMS
from wordgame.core.api import listing, route, validated


class NewLadderBody(serializers.Serializer):
    name = serializers.CharField(max_length=MAX_TITLE_LENGTH)
    system = serializers.ChoiceField(list(SYSTEMS))
    start_rating = rating_field(required=False)


class LadderChangeBody(NewLadderBody):
    name = serializers.CharField(max_length=MAX_TITLE_LENGTH, required=False)
    system = serializers.ChoiceField(list(SYSTEMS), required=False)


class StartBody(serializers.Serializer):
    rating = rating_field(default=None)
    games = serializers.IntegerField(min_value=0, max_value=MAX_GAMES_PLAYED, default=0)
    peak = rating_field(default=None)


class PlayerChangeBody(serializers.Serializer):
    name = serializers.CharField(max_length=LONGEST_INPUT, required=False)
    member = serializers.CharField(max_length=LONGEST_INPUT, required=False, allow_null=True)
    start = StartBody(required=False)


class NewPlayerBody(PlayerChangeBody):
    name = serializers.CharField(max_length=LONGEST_INPUT)


class MergeBody(serializers.Serializer):
    into = serializers.SlugField()


class ChangedLadderPayload(LadderPayload):
    revision: RevisionPayload | None


class ChangedPlayerPayload(NamePayload):
    revision: RevisionPayload | None


def _with(revision: Revision | None) -> dict[str, RevisionPayload | None]:
    return {"revision": revision_payload(revision) if revision else None}


class SystemsView(ClubsAPIView):
    @route("listClubSystems", "The rating systems that a ladder can use", returns=SystemPayload, many=True)
    def get(self, request: Request) -> Response:
        return listing(map(system_payload, SYSTEMS.values()))


class LaddersView(ClubsAPIView):
    @route("listLadders", "A club's ladders", returns=LadderPayload, many=True)
    def get(self, request: Request, club_id: str) -> Response:
        return listing(map(ladder_payload, selectors.ladders_of(club_access(request, club_id).club)))

    @route("createLadder", "Start a ladder (organiser)", returns=LadderPayload, status=201, body=NewLadderBody)
    def post(self, request: Request, club_id: str) -> Response:
        ladder = services.create(access=club_access(request, club_id), **validated(NewLadderBody, request.data))
        return Response(ladder_payload(ladder), status=201)


class LadderView(ClubsAPIView):
    @route("getLadder", "One ladder", returns=LadderPayload)
    def get(self, request: Request, ladder_id: str) -> Response:
        return Response(ladder_payload(ladder_access(request, ladder_id)[1]))

    @route("changeLadder", "Change a ladder (organiser)", returns=ChangedLadderPayload, body=LadderChangeBody)
    def patch(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        settings = validated(LadderChangeBody, request.data)
        name = settings.pop("name", ladder.name)
        revision = revisions.change_settings(access=access, ladder=ladder, **settings)
        services.rename(access=access, ladder=ladder, name=name)
        ladder.refresh_from_db()
        return Response({**ladder_payload(ladder), **_with(revision)})

    @route("deleteLadder", "Delete a ladder and its games (owner)", status=204)
    def delete(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        services.delete(access=access, ladder=ladder)
        return Response(status=204)


def _start(access: Access, ladder: Ladder, player: Player, body: dict[str, Any], *, status: int = 200) -> Response:
    start = Start(**body["start"]) if "start" in body else player.start
    revision = revisions.set_start(access=access, ladder=ladder, player=player, start=start)
    return Response({"id": player.public_id, "name": player.name, **_with(revision)}, status=status)


class PlayersView(ClubsAPIView):
    @route("addLadderPlayer", "Add a player (organiser)", returns=ChangedPlayerPayload, status=201, body=NewPlayerBody)
    def post(self, request: Request, ladder_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        body = validated(NewPlayerBody, request.data)
        with transaction.atomic():
            player = services.add_player(access=access, ladder=ladder, name=body["name"])
            services.link(access=access, ladder=ladder, player=player, member=body.get("member"))
        return _start(access, ladder, player, body, status=201)


class PlayerView(ClubsAPIView):
    @route(
        "changeLadderPlayer",
        "Rename a player, link them to a member or set their start (organiser)",
        returns=ChangedPlayerPayload,
        body=PlayerChangeBody,
    )
    def patch(self, request: Request, ladder_id: str, player_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        player, body = selectors.player(ladder, player_id), validated(PlayerChangeBody, request.data)
        with transaction.atomic():
            services.rename_player(access=access, ladder=ladder, player=player, name=body.get("name", player.name))
            if "member" in body:
                services.link(access=access, ladder=ladder, player=player, member=body["member"])
        return _start(access, ladder, player, body)

    @route("removeLadderPlayer", "Remove a player who has no games (organiser)", returns=RevisionPayload)
    def delete(self, request: Request, ladder_id: str, player_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        player = selectors.player(ladder, player_id)
        return Response(revision_payload(revisions.remove_player(access=access, ladder=ladder, player=player)))


class MergeView(ClubsAPIView):
    @route("mergeLadderPlayer", "Merge two spellings of a name (organiser)", returns=RevisionPayload, body=MergeBody)
    def post(self, request: Request, ladder_id: str, player_id: str) -> Response:
        access, ladder = ladder_access(request, ladder_id)
        player, into = (selectors.player(ladder, pk) for pk in (player_id, validated(MergeBody, request.data)["into"]))
        return Response(revision_payload(revisions.merge(access=access, ladder=ladder, player=player, into=into)))


urlpatterns = [
    path("club-systems", SystemsView.as_view()),
    path("clubs/<slug:club_id>/ladders", LaddersView.as_view()),
    path("ladders/<slug:ladder_id>", LadderView.as_view()),
    path("ladders/<slug:ladder_id>/players", PlayersView.as_view()),
    path("ladders/<slug:ladder_id>/players/<slug:player_id>", PlayerView.as_view()),
    path("ladders/<slug:ladder_id>/players/<slug:player_id>/merge", MergeView.as_view()),
]
