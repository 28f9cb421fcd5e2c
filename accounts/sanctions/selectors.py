from django.db.models import QuerySet
from django.db.models.functions import Upper
from django.utils import timezone

from accounts.models import User
from accounts.sanctions.models import Sanction


def in_force() -> QuerySet[Sanction]:
    return Sanction.objects.filter(ends_at__gt=timezone.now())


def suspension_of(player: User) -> Sanction | None:
    """The longest. It costs a query only for a player who is suspended."""
    if not player.is_suspended:
        return None
    return in_force().filter(player=player, kind=Sanction.Kind.SUSPENSION).order_by("ends_at").last()


def keeping_from_ranked() -> QuerySet[Sanction]:
    """Longest first."""
    return in_force().filter(kind__in=(Sanction.Kind.BAR, Sanction.Kind.SUSPENSION)).order_by("-ends_at")


def withholding(name: str) -> QuerySet[Sanction]:
    """The changes of name that keep this one out of use."""
    renames = in_force().filter(kind=Sanction.Kind.RENAME)
    return renames.alias(withheld=Upper("old_name")).filter(withheld=name.upper())
