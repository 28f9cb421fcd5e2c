"""The pages. Each hands its scripts what the API would say first, and they do the rest through it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from clubs.files import MAX_BYTES, Role
from clubs.ladders.payloads import ladder_payload, system_payload
from clubs.ladders.selectors import open_ladder
from clubs.membership import selectors
from clubs.membership.models import Role as ClubRole
from clubs.membership.payloads import club_payload
from clubs.membership.selectors import Access
from clubs.systems import SYSTEMS
from matches.play.views import match_choices
from wordgame.core.errors import or_404


def _context(access: Access, **more: object) -> dict[str, Any]:
    data = {
        "club": club_payload(access.club, access.user),
        "systems": {name: system_payload(system) for name, system in SYSTEMS.items()},
        "me": access.user.name if access.user else None,
        **{f"is_{role}": access.has(role) for role in ClubRole},
        **more,
    }
    return {**data, "data": data}


@require_safe
def clubs_page(request: HttpRequest) -> HttpResponse:
    return render(request, "clubs/clubs.html")


@require_safe
def join_page(request: HttpRequest, code: str) -> HttpResponse:
    with or_404():
        club = club_payload(selectors.invited_to(code), current_player(request))
    return render(request, "clubs/join.html", {"club": club, "code": code})


@require_safe
def club_page(request: HttpRequest, club_id: str) -> HttpResponse:
    with or_404():
        access = selectors.open_club(club_id, current_player(request))
    return render(request, "clubs/club.html", _context(access))


@require_safe
def ladder_page(request: HttpRequest, ladder_id: str) -> HttpResponse:
    with or_404():
        access, ladder = open_ladder(ladder_id, current_player(request))
    return render(request, "clubs/ladder.html", _context(access, ladder=ladder_payload(ladder)) | match_choices())


@require_safe
def import_page(request: HttpRequest, ladder_id: str) -> HttpResponse:
    with or_404():
        access, ladder = open_ladder(ladder_id, current_player(request))
        access.require(ClubRole.ORGANISER)
    roles = {role.value: role.label for role in Role}
    context = _context(access, ladder=ladder_payload(ladder), roles=roles, max_bytes=MAX_BYTES)
    return render(request, "clubs/import.html", context)


urlpatterns = [
    path("clubs", clubs_page, name="clubs"),
    path("clubs/join/<slug:code>", join_page, name="club-join"),
    path("clubs/ladders/<slug:ladder_id>", ladder_page, name="ladder"),
    path("clubs/ladders/<slug:ladder_id>/import", import_page, name="ladder-import"),
    path("clubs/<slug:club_id>", club_page, name="club"),
]
