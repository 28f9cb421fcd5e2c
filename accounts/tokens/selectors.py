from collections.abc import Collection

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Session, User


def tokens_of(player: User) -> QuerySet[Session]:
    return player.sessions.filter(expire_date__gt=timezone.now(), signed_for=player.password_stamp)


def ended(tokens: Collection[str]) -> set[str]:
    """Those of these tokens that are gone, or were made with an earlier password."""
    sessions = Session.objects.filter(pk__in=tokens).select_related("user").defer("session_data")
    return set(tokens) - {each.pk for each in sessions if each.user and each.signed_for == each.user.password_stamp}
