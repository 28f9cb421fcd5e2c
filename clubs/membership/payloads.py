from collections.abc import Sequence
from datetime import datetime
from typing import TypedDict

from accounts.models import User
from clubs.membership import selectors
from clubs.membership.models import Club, Membership, Role


class ClubPayload(TypedDict):
    id: str
    name: str
    description: str
    public: bool
    time_zone: str
    members: int
    role: str | None
    invitation: str | None


class MemberPayload(TypedDict):
    name: str
    role: str
    joined_at: datetime


def club_payloads(clubs: Sequence[Club], user: User | None) -> list[ClubPayload]:
    found = selectors.sizes_and_roles(list(clubs), user)
    return [
        {
            "id": club.public_id,
            "name": club.name,
            "description": club.description,
            "public": club.public,
            "time_zone": club.time_zone,
            "members": size,
            "role": role,
            "invitation": club.invitation if club.invitation and role in (Role.ORGANISER, Role.OWNER) else None,
        }
        for club in clubs
        for size, role in [found[club.pk]]
    ]


def club_payload(club: Club, user: User | None) -> ClubPayload:
    return club_payloads([club], user)[0]


def member_payload(membership: Membership) -> MemberPayload:
    return {"name": membership.user.name, "role": membership.role, "joined_at": membership.joined_at}
