from typing import NamedTuple

from django.db.models import Count, OuterRef, QuerySet, Subquery

from accounts.models import User
from clubs.membership.models import Club, Membership, Role
from wordgame.core.refusals import Code, Refusal, invalid

_ONLY = {
    Role.MEMBER: "Only the club's members can do that.",
    Role.ORGANISER: "Only the club's organisers can do that.",
    Role.OWNER: "Only the club's owner can do that.",
}


class Access(NamedTuple):
    """A club as one person may see it. Holding one proves that they may."""

    club: Club
    user: User | None
    role: Role | None

    def has(self, role: Role) -> bool:
        return self.role is not None and Role.values.index(self.role) >= Role.values.index(role)

    def require(self, role: Role) -> User:
        if self.user is None or not self.has(role):
            raise Refusal(Code.FORBIDDEN, _ONLY[role])
        return self.user


def access_to(club: Club | None, user: User | None, *, what: str = "club") -> Access:
    """To an outsider, a private club and everything in it is the same as nothing."""
    membership = Membership.objects.filter(club=club, user=user).first() if club and user else None
    if club is None or club.deleted or not (club.public or membership):
        raise Refusal(Code.NOT_FOUND, f"There is no such {what}.")
    return Access(club, user, Role(membership.role) if membership else None)


def open_club(club_id: str, user: User | None) -> Access:
    return access_to(Club.objects.filter(public_id=club_id).first(), user)


def invited_to(code: str) -> Club:
    club = Club.objects.filter(invitation=code, deleted=False).first()
    if club is None:
        raise Refusal(Code.NOT_FOUND, "This invitation has been withdrawn, or is mistyped. Ask for a new link.")
    return club


def clubs_of(user: User | None) -> QuerySet[Club]:
    return Club.objects.filter(deleted=False, memberships__user=user) if user else Club.objects.none()


def public_clubs(*, search: str = "") -> QuerySet[Club]:
    return Club.objects.filter(deleted=False, public=True, name__icontains=search)


def sizes_and_roles(clubs: list[Club], user: User | None) -> dict[int, tuple[int, str | None]]:
    own = Membership.objects.filter(club=OuterRef("pk"), user=user.pk if user else 0).values("role")
    rows = Club.objects.filter(pk__in=[club.pk for club in clubs]).values("pk")
    counted = rows.annotate(size=Count("memberships"), role=Subquery(own))
    return {row["pk"]: (row["size"], row["role"]) for row in counted}


def members(club: Club) -> QuerySet[Membership]:
    return club.memberships.select_related("user")


def member_named(club: Club, name: str, *, field: str | None = None) -> Membership:
    """`field` is the input that gave the name, if it did not come from the address."""
    membership = members(club).filter(user__username__iexact=name).first() if name.isprintable() else None
    if membership is None:
        detail = f"{name[:40]} is not a member of this club."
        raise invalid(field, detail) if field else Refusal(Code.NOT_FOUND, detail)
    return membership
