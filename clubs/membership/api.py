from django.urls import path
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller, visitor
from clubs.membership import selectors, services
from clubs.membership.models import MAX_TITLE_LENGTH, Role
from clubs.membership.payloads import ClubPayload, MemberPayload, club_payload, club_payloads, member_payload
from clubs.membership.selectors import Access
from wordgame.core.api import listing, page, refuses, route, validated
from wordgame.core.refusals import Code


class ClubsAPIView(APIView):
    """A public club can be read without signing in."""

    permission_classes = (IsAuthenticatedOrReadOnly,)
    refuses = (Code.INVALID, Code.FORBIDDEN, Code.NOT_ALLOWED_NOW)


class ClubChangeBody(serializers.Serializer):
    name = serializers.CharField(max_length=MAX_TITLE_LENGTH, required=False)
    description = serializers.CharField(max_length=500, allow_blank=True, required=False)
    public = serializers.BooleanField(required=False)
    time_zone = serializers.CharField(max_length=64, required=False)


class NewClubBody(ClubChangeBody):
    name = serializers.CharField(max_length=MAX_TITLE_LENGTH)


class ClubFilter(serializers.Serializer):
    public = serializers.BooleanField(default=False, help_text="List the public clubs instead of yours.")
    search = serializers.CharField(max_length=MAX_TITLE_LENGTH, default="", allow_blank=True)


class RoleBody(serializers.Serializer):
    role = serializers.ChoiceField(Role.values)


def club_access(request: Request, club_id: str) -> Access:
    return selectors.open_club(club_id, visitor(request))


def _club_response(access: Access, *, status: int = 200) -> Response:
    return Response(club_payload(access.club, access.user), status=status)


class ClubsView(ClubsAPIView):
    @route("listClubs", "Your clubs, or the public ones", returns=ClubPayload, many=True, query=ClubFilter)
    def get(self, request: Request) -> Response:
        user, asked = visitor(request), validated(ClubFilter, request.query_params)
        clubs = selectors.public_clubs(search=asked["search"]) if asked["public"] else selectors.clubs_of(user)
        return page(request, clubs, lambda found: club_payloads(found, user))

    @route("foundClub", "Found a club", returns=ClubPayload, status=201, body=NewClubBody)
    @refuses(Code.ACCOUNT_REQUIRED)
    def post(self, request: Request) -> Response:
        return _club_response(services.found(owner=caller(request), **validated(NewClubBody, request.data)), status=201)


class ClubView(ClubsAPIView):
    @route("getClub", "One club", returns=ClubPayload)
    def get(self, request: Request, club_id: str) -> Response:
        return _club_response(club_access(request, club_id))

    @route("changeClub", "Change a club (owner)", returns=ClubPayload, body=ClubChangeBody)
    def patch(self, request: Request, club_id: str) -> Response:
        access = club_access(request, club_id)
        services.change(access=access, **validated(ClubChangeBody, request.data))
        return _club_response(access)

    @route("deleteClub", "Delete a club and its ladders (owner)", status=204)
    def delete(self, request: Request, club_id: str) -> Response:
        services.delete(access=club_access(request, club_id))
        return Response(status=204)


class InvitationView(ClubsAPIView):
    @route("renewClubInvitation", "Replace the invitation link (organiser)", returns=ClubPayload)
    def post(self, request: Request, club_id: str) -> Response:
        access = club_access(request, club_id)
        services.renew_invitation(access=access)
        return _club_response(access)

    @route("revokeClubInvitation", "Revoke the invitation link (organiser)", returns=ClubPayload)
    def delete(self, request: Request, club_id: str) -> Response:
        access = club_access(request, club_id)
        services.revoke_invitation(access=access)
        return _club_response(access)


class JoinView(ClubsAPIView):
    @route("getClubInvitation", "The club that an invitation is for", returns=ClubPayload)
    def get(self, request: Request, code: str) -> Response:
        return Response(club_payload(selectors.invited_to(code), visitor(request)))

    @route("joinClub", "Join by an invitation", returns=ClubPayload)
    @refuses(Code.ACCOUNT_REQUIRED)
    def post(self, request: Request, code: str) -> Response:
        return _club_response(services.join(user=caller(request), code=code))


class MembersView(ClubsAPIView):
    @route("listClubMembers", "A club's members, oldest first (member)", returns=MemberPayload, many=True)
    def get(self, request: Request, club_id: str) -> Response:
        access = club_access(request, club_id)
        access.require(Role.MEMBER)
        return listing(map(member_payload, selectors.members(access.club).order_by("pk")))


class MemberView(ClubsAPIView):
    @route("setClubRole", "Change a member's role (owner)", returns=MemberPayload, body=RoleBody)
    def patch(self, request: Request, club_id: str, name: str) -> Response:
        access = club_access(request, club_id)
        role = Role(validated(RoleBody, request.data)["role"])
        return Response(member_payload(services.set_role(access=access, name=name, role=role)))

    @route("removeClubMember", "Leave, or remove a member of a lower role", status=204)
    def delete(self, request: Request, club_id: str, name: str) -> Response:
        services.remove(access=club_access(request, club_id), name=name)
        return Response(status=204)


urlpatterns = [
    path("clubs", ClubsView.as_view()),
    path("clubs/<slug:club_id>", ClubView.as_view()),
    path("clubs/<slug:club_id>/invitation", InvitationView.as_view()),
    path("clubs/<slug:club_id>/members", MembersView.as_view()),
    path("clubs/<slug:club_id>/members/<slug:name>", MemberView.as_view()),
    path("club-invitations/<slug:code>", JoinView.as_view()),
]
