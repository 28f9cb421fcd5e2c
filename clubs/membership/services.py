from collections.abc import Collection
from typing import Any

from django.db import transaction

from accounts.models import User
from accounts.services import checked_zone, require_account
from clubs.membership import selectors
from clubs.membership.models import Club, Membership, Role
from clubs.membership.selectors import Access
from wordgame.core import database
from wordgame.core.ids import new_id
from wordgame.core.refusals import Code, Refusal

MAX_CLUBS_OWNED = 20
MAX_MEMBERS = 2000


@transaction.atomic
def found(*, owner: User, name: str, description: str = "", public: bool = False, time_zone: str = "") -> Access:
    require_account(owner, to="found a club")
    database.lock(f"clubs of {owner.pk}")
    if owner.memberships.filter(role=Role.OWNER, club__deleted=False).count() >= MAX_CLUBS_OWNED:
        raise Refusal(Code.NOT_ALLOWED_NOW, f"A player can own {MAX_CLUBS_OWNED} clubs. Hand one over, or delete it.")
    zone = checked_zone(time_zone or owner.time_zone)
    club = Club.objects.create(name=name, description=description, public=public, time_zone=zone)
    Membership.objects.create(club=club, user=owner, role=Role.OWNER)
    return Access(club, owner, Role.OWNER)


def change(*, access: Access, **fields: Any) -> None:
    access.require(Role.OWNER)
    if "time_zone" in fields:
        checked_zone(fields["time_zone"])
    _update(access.club, **fields)


def delete(*, access: Access) -> None:
    """Hides it at once. Its games are removed later, a few at a time."""
    access.require(Role.OWNER)
    _update(access.club, deleted=True)


def renew_invitation(*, access: Access) -> None:
    access.require(Role.ORGANISER)
    _update(access.club, invitation=new_id())


def revoke_invitation(*, access: Access) -> None:
    access.require(Role.ORGANISER)
    _update(access.club, invitation="")


@transaction.atomic
def join(*, user: User, code: str) -> Access:
    require_account(user, to="join a club")
    club = selectors.invited_to(code)
    _lock(club.pk)
    if not club.memberships.filter(user=user).exists():
        if club.memberships.count() >= MAX_MEMBERS:
            raise Refusal(Code.NOT_ALLOWED_NOW, f"This club is full: it has {MAX_MEMBERS:,} members.")
        Membership.objects.create(club=club, user=user)
    return selectors.access_to(club, user)


@transaction.atomic
def set_role(*, access: Access, name: str, role: Role) -> Membership:
    """Making someone the owner leaves the old owner an organiser."""
    owner = _locked(access).require(Role.OWNER)
    membership = selectors.member_named(access.club, name)
    if membership.user == owner and role != Role.OWNER:
        raise Refusal(Code.NOT_ALLOWED_NOW, "A club needs an owner: make someone else the owner first.")
    if role == Role.OWNER:
        access.club.memberships.filter(user=owner).update(role=Role.ORGANISER)
    membership.role = role
    membership.save(update_fields=["role"])
    return membership


@transaction.atomic
def remove(*, access: Access, name: str) -> None:
    """Leaving, or being removed by someone of a higher role. The player's games stay on the ladders."""
    access = _locked(access)
    user = access.require(Role.MEMBER)
    membership = selectors.member_named(access.club, name)
    if membership.user != user:
        access.require(Role.ORGANISER if membership.role == Role.MEMBER else Role.OWNER)
    if membership.role == Role.OWNER:
        raise Refusal(Code.NOT_ALLOWED_NOW, "Make someone else the owner before you leave, or delete the club.")
    membership.delete()


@transaction.atomic
def leave_every_club(*, user_ids: Collection[int]) -> None:
    """An owner's club passes to its longest-serving organiser or else member, and is deleted if it has neither."""
    leaving = Membership.objects.filter(user__in=user_ids)
    for club_id in leaving.order_by("club").values_list("club", flat=True):
        _lock(club_id)
    orphaned = list(leaving.filter(role=Role.OWNER).values_list("club", flat=True))
    leaving.delete()
    for club_id in orphaned:
        rest = Membership.objects.filter(club=club_id).order_by("pk")
        if heir := rest.filter(role=Role.ORGANISER).first() or rest.first():
            rest.filter(pk=heir.pk).update(role=Role.OWNER)
        else:
            Club.objects.filter(pk=club_id).update(deleted=True)


def _lock(club_id: int) -> None:
    database.lock(f"club {club_id}")


def _locked(access: Access) -> Access:
    """Read again, since the caller's own role may have changed while they waited."""
    _lock(access.club.pk)
    return selectors.access_to(access.club, access.user)


def _update(club: Club, **fields: Any) -> None:
    Club.objects.filter(pk=club.pk).update(**fields)
    club.refresh_from_db()
